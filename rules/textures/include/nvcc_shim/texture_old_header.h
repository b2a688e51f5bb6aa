/* Stands in for the headers that once declared references. nvcc always included them itself, and to a host compiler
 * they gave nothing. */
