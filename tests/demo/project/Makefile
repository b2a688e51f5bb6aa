# A build as it was written for CUDA 5: Fermi and Kepler targets, and g++ for the link.
CUDA_PATH ?= /usr/local/cuda
NVCC := "$(CUDA_PATH)/bin/nvcc"
GENCODE := -gencode arch=compute_20,code=sm_20 -gencode arch=compute_30,code=sm_30

rowsums: rowsums.o
	$(CXX) -o $@ $^ -L"$(CUDA_PATH)/lib64" -L"$(CUDA_PATH)/lib" -lcudart_static -ldl -lrt -pthread

rowsums.o: rowsums.cu
	$(NVCC) -O2 $(GENCODE) -c $<
