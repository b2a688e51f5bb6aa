# Ports the warp sum of hash_insert.h to independent thread scheduling.
s/part\[t\] \+= (part\[t \+ [0-9a-z]+\]);/{ int next = \1; __syncwarp(0xffff); part[t] += next; __syncwarp(0xffff); }/
s/part\[t\] = fresh;/& __syncwarp();/
