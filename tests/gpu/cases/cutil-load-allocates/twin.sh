#!/bin/sh
# The project has a cutil.h of its own.
set -e
mkdir -p own && echo 'void cutLoadPPM4ub(const char *, unsigned char **, unsigned *, unsigned *);' >own/cutil.h
nvcc -O2 -Iown -c main.cpp
