# What a project needs of the machine, each with the command that installs it.
format: 2
rules:
  - id: opengl-headers-missing
    reason: the project needs OpenGL, which is not installed
    when:
      tools: [nvcc, gcc]
      facts: linux
      includes: [GL/*, cuda_gl_interop.h, cudaGL.h]
      error: ["error: GL/*.h: No such file"]
      forecast: $uses
    do:
      hint: OpenGL is not installed
      install: "sudo apt install libgl-dev libglew-dev freeglut3-dev"

  - id: cudnn-missing
    reason: the project needs cuDNN, which is not installed
    when:
      tools: [nvcc, gcc]
      facts: linux
      includes: [cudnn.h]
      error: ["error: cudnn.h: No such file"]
      forecast: $uses
    do:
      hint: cuDNN is not installed
      install: "conda install -c conda-forge cudnn"

  - id: nccl-missing
    reason: the project needs NCCL, which is not installed
    when:
      tools: [nvcc, gcc]
      facts: linux
      includes: [nccl.h]
      error: ["error: nccl.h: No such file"]
      forecast: $uses
    do:
      hint: NCCL is not installed
      install: "conda install -c conda-forge nccl"

  - id: npp-missing
    reason: the project needs NPP, which is not installed
    when:
      tools: [nvcc, gcc]
      facts: linux
      includes: [npp.h, nppi.h, npps.h]
      error: ["error: npp*.h: No such file"]
      forecast: $uses
    do:
      hint: NPP is not installed
      install: "conda install -c conda-forge libnpp-dev"

  - id: math-libraries-missing
    reason: the project needs a part of CUDA's mathematical libraries, which is not installed
    when:
      tools: [nvcc, gcc]
      facts: linux
      includes: [cublas_v2.h, cublas.h, cufft.h, curand.h, curand_kernel.h,
                 cusparse.h, cusparse_v2.h, cusolverDn.h]
      error: ["error: cublas*.h: No such file", "error: cufft*.h: No such file", "error: curand*.h: No such file", "error: cusparse*.h: No such file",
              "error: cusolver*.h: No such file"]
      forecast: $uses
    do:
      hint: a part of CUDA's mathematical libraries is not installed
      install: "conda install -c conda-forge cuda-libraries-dev"

  - id: boost-missing
    reason: the project needs Boost, which is not installed
    when:
      tools: [nvcc, gcc]
      facts: linux
      includes: ["boost/*"]
      error: ["error: boost/*: No such file"]
      forecast: $uses
    do:
      hint: Boost is not installed
      install: "sudo apt install libboost-all-dev   # or: conda install -c conda-forge libboost-devel"

  - id: glog-missing
    reason: the project needs glog, which is not installed
    when:
      tools: [nvcc, gcc]
      facts: linux
      includes: [glog/logging.h, gflags/gflags.h]
      error: ["error: glog/logging.h: No such file", "error: gflags/gflags.h: No such file"]
      forecast: $uses
    do:
      hint: glog is not installed
      install: "sudo apt install libgoogle-glog-dev   # or: conda install -c conda-forge glog"

  - id: protobuf-missing
    reason: the project needs Protocol Buffers, which is not installed
    when:
      tools: [nvcc, gcc]
      facts: linux
      includes: ["google/protobuf/*"]
      error: ["error: google/protobuf/*: No such file"]
      forecast: $uses
    do:
      hint: Protocol Buffers is not installed
      install: "sudo apt install libprotobuf-dev protobuf-compiler   # or: conda install -c conda-forge libprotobuf"

  - id: opencv-missing
    reason: the project needs OpenCV, which is not installed
    when:
      tools: [nvcc, gcc]
      facts: linux
      includes: [opencv2/opencv.hpp, opencv2/core/core.hpp, opencv2/core.hpp]
      error: ["error: opencv2/opencv.hpp: No such file", "error: opencv2/core*: No such file"]
      forecast: $uses
    do:
      hint: OpenCV is not installed
      install: "sudo apt install libopencv-dev   # or: conda install -c conda-forge libopencv"

  - id: hdf5-missing
    reason: the project needs HDF5, which is not installed
    when:
      tools: [nvcc, gcc]
      facts: linux
      includes: [hdf5.h]
      error: ["error: hdf5.h: No such file"]
      forecast: $uses
    do:
      hint: HDF5 is not installed
      install: "sudo apt install libhdf5-dev   # or: conda install -c conda-forge hdf5"

  - id: cblas-missing
    reason: the project needs a BLAS library, which is not installed
    when:
      tools: [nvcc, gcc]
      facts: linux
      includes: [cblas.h]
      error: ["error: cblas.h: No such file"]
      forecast: $uses
    do:
      hint: a BLAS library is not installed
      install: "sudo apt install libopenblas-dev   # or: conda install -c conda-forge openblas"

  # The shim repairs compiles and not Python. $BUILD stands for the command that builds the project under the shim.
  - id: python-2-needed
    reason: the project's build scripts are Python 2
    when:
      facts: linux
      error:
        - "AttributeError: '*' object has no attribute 'iteritems'"
        - "AttributeError: '*' object has no attribute 'has_key'"
        - "SyntaxError: Missing parentheses in call to 'print'"
        - "SyntaxError: multiple exception types must be parenthesized"
        - "NameError: name 'xrange' is not defined"
        - " python: No such file or directory"
        - " python: *not found"
        - " python2*: No such file or directory"
        - " python2*: *not found"
      forecast: ["$file *.py: .iteritems()", "$file *.py: .has_key(", "$file *.py:  print \"", "$file *.py:  print '"]
    do:
      hint: the build is for Python 2. This command makes an environment with Python 2, without root, and builds in it
      install: conda create -y -p ~/py27 -c conda-forge python=2.7 cython numpy setuptools && PATH=~/py27/bin:$PATH $BUILD

  - id: cython-missing
    reason: the build needs Cython, which is not installed
    when:
      error: "ModuleNotFoundError: No module named 'Cython'"
    do:
      hint: the build needs Cython. This command makes an environment with it, without root, and builds in it
      install: &numpy-1 >-
        conda create -y -p ~/numpy1 -c conda-forge python=3.10 'numpy<1.24' 'cython<3' setuptools &&
        PATH=~/numpy1/bin:$PATH $BUILD

  - id: cython-needs-old-numpy
    reason: NumPy 2 removed np.int_t and other types that old Cython files use
    when:
      facts: linux
      error: [".pyx:*: Invalid type", ".pyx:*: 'int_t' is not a type identifier"]
      forecast: "$file *.pyx: np.int_t"
    do:
      hint: >-
        the project's Cython files need a NumPy from before 1.24. This command makes an environment with one, without
        root, and builds in it
      install: *numpy-1

  - id: pybind11-needs-old-python
    reason: Python 3.11 hid the members of its frames, which pybind11 read until release 2.10
    when:
      tools: [nvcc, gcc]
      facts: linux
      error: "pybind11/*error: * incomplete type*PyFrameObject"
    do:
      hint: >-
        the project's own pybind11 works with Python 3.10 at most. This makes an environment with that, without root;
        remove the build folder, and build again with ~/py310/bin first on PATH
      install: conda create -y -p ~/py310 -c conda-forge python=3.10 numpy setuptools
