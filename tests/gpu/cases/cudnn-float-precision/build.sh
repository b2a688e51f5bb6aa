#!/bin/sh
set -e
cd "$(dirname "$0")"
nvcc main.c -lcudnn -o app
