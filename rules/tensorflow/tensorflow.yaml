# Operations for TensorFlow 1, built against TensorFlow 2.16 or later. A file takes half a minute to compile, so most
# rules act before the first try, on what the installed TensorFlow surely lacks.
format: 2
signs:
  - id: tensorflow-library-headers
    reason: TensorFlow's headers are not the project's, so their use of newer GPUs does not rule out lockstep
    library-headers: &tensorflow tensorflow/core/framework/op.h

rules:
  - id: tensorflow-folder
    reason: the build names TensorFlow's folder in a Python that is not there, so that of the Python on PATH stands in
    port: Put the path of what is installed into the build files
    about: surroundings
    when:
      tools: [nvcc, gcc]
      forecast: "$file *: -packages/tensorflow/include"

  - id: tensorflow-dialect
    reason: this TensorFlow needs C++17
    when:
      toolkits: ">=11.0"
      tools: [nvcc, gcc]
      option: -std
      value: ["*++0x", "*++11", "*++1y", "*++14"]
      header: *tensorflow
      includes: [tensorflow/*, third_party/eigen3/*]
      unless:
        header: &old-eigen third_party/eigen3/Eigen/Core
    do:
      replace: c++17

  - id: tensorflow-old-names
    reason: TensorFlow moved Eigen out of third_party/eigen3, and removed Status::OK()
    port: >-
      Remove third_party/eigen3/ from the #include lines, and write absl::OkStatus() for Status::OK()
    dropped: "12.0"
    when:
      tools: [nvcc, gcc]
      facts: linux
      header: *tensorflow
      includes: third_party/eigen3/*
      uses: "Status :: OK ( )"
      unless:
        header: *old-eigen
    do:
      add-first: -I$INCLUDE/nvcc_shim/packs/tensorflow

  - id: tensorflow-string-abi
    reason: since release 2.9 TensorFlow uses C++11's strings, and cannot load an operation that was built for the older ones
    kind: safeguard
    when:
      tools: [nvcc, gcc]
      option: -D
      value: _GLIBCXX_USE_CXX11_ABI=0
      header: *tensorflow
      unless:
        header: *old-eigen
      forecast: "$file *.sh: -D_GLIBCXX_USE_CXX11_ABI=0"
    do:
      drop: matched

  - id: tensorflow-library-name
    reason: TensorFlow's package has its library only under a name with a version
    about: surroundings
    when:
      tools: [nvcc, gcc]
      facts: missing-library
      option: -l
      value: tensorflow_framework
      error: cannot find -ltensorflow_framework
    do:
      replace: ":libtensorflow_framework.so.2"

  - id: tensorflow-library
    reason: since TensorFlow 1.4, an operation loads only if it is linked with libtensorflow_framework
    kind: safeguard
    when:
      tools: [nvcc, gcc]
      facts: linux
      option: -shared
      header: *tensorflow
      search: header tensorflow/core/framework/op.h
      uses: [REGISTER_OP (, REGISTER_KERNEL_BUILDER (]
      unless:
        option: "*tensorflow_framework*"
        header: *old-eigen
      forecast: ["$file *.sh: tensorflow/include", "$file *.sh: sysconfig.get_include"]
    do:
      add: [-L$FOUND/.., "-l:libtensorflow_framework.so.2"]
