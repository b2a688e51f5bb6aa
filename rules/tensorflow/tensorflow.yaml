# Operations for TensorFlow 1, built against TensorFlow 2.16 or later. A file takes half a minute to compile, so most
# rules act before the first try, on what the installed TensorFlow surely lacks.
format: 1
rules:
  - id: tensorflow-folder
    reason: the build names TensorFlow's folder in a Python that is not there, so that of the Python on PATH stands in
    toolkits: all
    port: Put the path of what is installed into the build files
    tools: &tools [nvcc, gcc]
    build-text: "*: -packages/tensorflow/include"
    incidental: true

  - id: tensorflow-library-headers
    reason: TensorFlow's headers are not the project's, so their use of newer GPUs does not rule out lockstep
    toolkits: all
    port: Nothing in the project has to change for this rule
    library-headers: &tensorflow tensorflow/core/framework/op.h

  - id: tensorflow-dialect
    reason: this TensorFlow needs C++17
    toolkits: ">=11.0"
    tools: *tools
    header-has: *tensorflow
    header-lacks: &old-eigen third_party/eigen3/Eigen/Core
    includes: &headers [tensorflow/*, third_party/eigen3/*]
    option: -std
    value: ["*++0x", "*++11", "*++1y", "*++14"]
    replace: c++17

  - id: tensorflow-old-names
    reason: TensorFlow moved Eigen out of third_party/eigen3, and removed Status::OK()
    toolkits: all
    port: >-
      Remove third_party/eigen3/ from the #include lines, and write absl::OkStatus() for Status::OK()
    os: linux
    tools: *tools
    header-has: *tensorflow
    header-lacks: *old-eigen
    includes: third_party/eigen3/*
    uses: "Status :: OK ( )"
    since: "12.0"
    old-code: true
    include-first: $INCLUDE/nvcc_shim/packs/tensorflow

  - id: tensorflow-string-abi
    reason: since release 2.9 TensorFlow uses C++11's strings, and cannot load an operation that was built for the older ones
    toolkits: all
    kind: safeguard
    tools: *tools
    header-has: *tensorflow
    header-lacks: *old-eigen
    option: -D
    value: _GLIBCXX_USE_CXX11_ABI=0
    build-text: "*.sh: -D_GLIBCXX_USE_CXX11_ABI=0"
    drop: true

  - id: tensorflow-library-name
    reason: TensorFlow's package has its library only under a name with a version
    toolkits: all
    tools: *tools
    option: -l
    value: tensorflow_framework
    missing-library: true
    error: cannot find -ltensorflow_framework
    incidental: true
    replace: ":libtensorflow_framework.so.2"

  - id: tensorflow-library
    reason: since TensorFlow 1.4, an operation loads only if it is linked with libtensorflow_framework
    toolkits: all
    kind: safeguard
    os: linux
    tools: *tools
    header-has: *tensorflow
    header-lacks: *old-eigen
    option: -shared
    without-value: "*tensorflow_framework*"
    build-text: ["*.sh: tensorflow/include", "*.sh: sysconfig.get_include"]
    uses: [REGISTER_OP (, REGISTER_KERNEL_BUILDER (]
    incidental: true
    search: header tensorflow/core/framework/op.h
    add: [-L$FOUND/.., "-l:libtensorflow_framework.so.2"]
