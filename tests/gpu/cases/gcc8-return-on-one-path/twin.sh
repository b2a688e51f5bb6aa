#!/bin/sh
# Every path returns.
set -e
sed -E '$s/\}/return true; }/' numbers.cpp >twin.cpp
g++ -O2 -c twin.cpp
