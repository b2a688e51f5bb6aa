#!/bin/sh
# The caller tests the pointer.
set -e
sed -E 's/if \(this\)/if (weight)/; s/chain->rest->first\(\)/(chain->rest ? & : 0)/' chain.cpp >twin.cpp
g++ -O2 -Wall -c twin.cpp
