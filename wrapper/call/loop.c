#include "call/loop.h"

// One error can hide another, and each new try needs a new finding; this only bounds the time.
enum { MOST_TRIES = 24 };

Outcome loop_run(const Loop *loop) {
    Outcome outcome = loop->run(loop->state);
    for (int tries = 1;
         tries < MOST_TRIES && !outcome.signal && !os_interrupted() && loop->decide(loop->state, &outcome); tries++) {
        Outcome next = loop->run(loop->state);
        outcome = loop->weigh ? loop->weigh(loop->state, &outcome, &next) : next;
    }
    return outcome;
}
