#!/bin/sh
# The project has a cutil.h of its own.
set -e
mkdir -p own && printf '%s\n' 'void cutGetCmdLineArgumenti(int, const char **, const char *, int *);' \
  'void cutGetCmdLineArgumentstr(int, const char **, const char *, char **);' >own/cutil.h
nvcc -O2 -Iown -c main.cpp
