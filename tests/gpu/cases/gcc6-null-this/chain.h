// A chain of weights. The empty chain is a null pointer, and first() may be called on it.
struct Chain {
    int weight;
    Chain *rest;
    int first() const;
};
int flatten(const Chain *chain, int *out);
