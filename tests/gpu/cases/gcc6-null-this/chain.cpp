#include "chain.h"

int Chain::first() const {
    if (this)
        return weight;
    return 0;
}

// Each weight plus the one after it.
int flatten(const Chain *chain, int *out) {
    int n = 0;
    for (; chain; chain = chain->rest)
        out[n++] = chain->weight + chain->rest->first();
    return n;
}
