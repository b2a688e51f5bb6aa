# Thrust, CUB and libcu++.
format: 1
rules:
  - id: cccl-folder
    reason: CUDA 13.0 moved Thrust, CUB and libcu++ to include/cccl, where only nvcc looks by itself
    toolkits: ">=13.0"
    headers:
      - {file: thrust, link: cccl/thrust}
      - {file: cub, link: cccl/cub}
      - {file: cuda, link: cccl/cuda}
