# cuDNN is released apart from the toolkit, so the headers that these rules add check its version themselves.
format: 2
rules:
  - id: cudnn-get-algorithm
    reason: cuDNN 8 removed cudnnGetConvolution*Algorithm; they are rebuilt on the _v7 calls, with full float precision
    port: &port Call cudnnGetConvolution*Algorithm_v7, and take the first result that succeeds within your memory limit
    when:
      uses:
        - cudnnGetConvolutionForwardAlgorithm (
        - cudnnGetConvolutionBackwardDataAlgorithm (
        - cudnnGetConvolutionBackwardFilterAlgorithm (
      unless:
        uses:
          - $name cudnnGetConvolutionForwardAlgorithm (
          - $name cudnnGetConvolutionBackwardDataAlgorithm (
          - $name cudnnGetConvolutionBackwardFilterAlgorithm (
    do:
      headers:
        - file: cudnn.h
          append: "#include <nvcc_shim/cudnn_algorithms.h>"
        # For cudnn-elsewhere and cudnn-old-signatures to put first.
        - {file: nvcc_shim/cudnn_first/cudnn.h, provide: nvcc_shim/packs/old-cudnn/cudnn.h}

  - id: cudnn-elsewhere
    reason: the build has its own cuDNN, ahead of the shadow's; cudnnGetConvolution*Algorithm are added to that one
    port: *port
    about: surroundings
    when:
      tools: [nvcc, gcc]
      uses: [cudnnGetConvolution*, cudnnConvolutionFwdPreference_t, CUDNN_CONVOLUTION_FWD_*, CUDNN_CONVOLUTION_BWD_*]
      error:
        - 'error: *cudnnGetConvolution*Algorithm" is undefined'
        - "error: *'cudnnGetConvolution*Algorithm'"
        - "error: *cudnnConvolution*Preference_t* is undefined"
        - "error: 'cudnnConvolution*Preference_t' * not "
        - "error: unknown type name 'cudnnConvolution*Preference_t'"
        - 'error: identifier "CUDNN_CONVOLUTION_*" is undefined'
        - "error: 'CUDNN_CONVOLUTION_*' was not declared"
        - "error: 'CUDNN_CONVOLUTION_*' undeclared"
      warning: "implicit declaration of function 'cudnnGetConvolution*Algorithm'"
    do:
      add-first: -I$INCLUDE/nvcc_shim/cudnn_first

  - id: cudnn-own-preferences
    reason: the source has its own cuDNN 7 preference constants, so the restored ones are left out
    about: surroundings
    when:
      tools: [nvcc, gcc]
      uses: [CUDNN_CONVOLUTION_FWD_*, CUDNN_CONVOLUTION_BWD_*, cudnnConvolutionFwdPreference_t]
      error:
        - 'invalid redeclaration of type name "cudnnConvolution*Preference_t"'
        - 'CUDNN_CONVOLUTION_* has already been declared'
        - 'declaration is incompatible with *CUDNN_CONVOLUTION_'
        - 'CUDNN_CONVOLUTION_* conflicts with a previous declaration'
        - 'CUDNN_CONVOLUTION_* redeclared as different kind'
        - 'redeclaration of enumerator *CUDNN_CONVOLUTION_'
        - 'conflicting types for *cudnnConvolution*Preference_t'
        - 'conflicting declaration *cudnnConvolution*Preference_t'
    do:
      add: -DNVCC_SHIM_OWN_CUDNN
      hint: this project has its own cuDNN 7 preference constants; set NVCC_SHIM_DISABLE=cudnn-get-algorithm

  - id: cudnn-version-defines
    reason: cuDNN 8 moved its version out of cudnn.h, where old build scripts search for it
    port: Have the build script look for cuDNN's version in cudnn_version.h
    do:
      # CMake's find_path must meet this cudnn.h before the system's. It tries PATH after a project's HINTS, which
      # CMAKE_INCLUDE_PATH would override. The folder holds nothing else, so other searches end as before.
      search-path:
        PATH: $INCLUDE/nvcc_shim/cudnn
      headers:
        - {file: cudnn.h, copy-from: cudnn_version.h, find: "#define CUDNN_MAJOR"}
        - {file: cudnn.h, copy-from: cudnn_version.h, find: "#define CUDNN_MINOR"}
        - {file: cudnn.h, copy-from: cudnn_version.h, find: "#define CUDNN_PATCHLEVEL"}
        - {file: nvcc_shim/cudnn/cudnn.h, link: cudnn.h}
        - {file: nvcc_shim/cudnn/cudnn_version.h, link: cudnn_version.h}

  - id: cudnn-old-signatures
    reason: the source calls cuDNN with the names or parameters of releases 2 to 6; the old forms are added
    port: &port-2 Give each call the parameters that today's cudnn.h declares; activations need a cudnnActivationDescriptor_t
    dropped: "10.0"
    when:
      uses:
        - cudnnSetFilter*
        - cudnnGetFilter*
        - cudnnSetPooling*
        - cudnnGetPooling*
        - cudnnSetConvolution2dDescriptor*
        - cudnnGetConvolution2dDescriptor*
        - cudnnSetConvolutionNdDescriptor*
        - cudnnGetConvolutionNdDescriptor*
        - cudnnAddTensor*
        - cudnnActivationForward*
        - cudnnActivationBackward*
        - cudnnConvolutionBackwardData*
        - cudnnConvolutionBackwardFilter*
      error:
        - too few arguments in function call
        - 'is incompatible with parameter of type "cudnnActivationDescriptor_t'
        - 'identifier "cudnn*_v*" is undefined'
        - 'identifier "cudnnAddMode_t" is undefined'
        - 'identifier "CUDNN_ADD_*" is undefined'
        - 'identifier "CUDNN_POOLING_AVERAGE" is undefined'
      forecast: [cudnnAddMode_t, CUDNN_ADD_SAME_C, cudnnAddTensor_v*, cudnnConvolutionBackwardData_v*, cudnnSetFilter4dDescriptor_v*]
    do:
      add-first: -I$INCLUDE/nvcc_shim/cudnn_first
      add: -DNVCC_SHIM_OLD_CUDNN

  # C takes CUDNN_ACTIVATION_SIGMOID, which is 0, for a null descriptor and says nothing.
  - id: cudnn-old-activation-in-c
    reason: the source gives cudnnActivationForward or Backward a mode, as before cuDNN 5, and C would not object
    port: *port-2
    kind: safeguard
    when:
      tools: gcc
      facts: c
      option: [-I, -isystem]
      value: ["*cuda*", "*CUDA*", "*cudnn*", "*nvcc-shim*"]
      uses: ["cudnnActivationForward ( $arg , CUDNN_ACTIVATION_*", "cudnnActivationBackward ( $arg , CUDNN_ACTIVATION_*"]
    do:
      add-first: -I$INCLUDE/nvcc_shim/packs/old-cudnn

  - id: cudnn-old-rnn
    reason: cuDNN 8 and 9 removed the old recurrent network calls
    when:
      uses: [cudnnSetRNNDescriptor*, cudnnRNNForward*, cudnnRNNBackward*, cudnnGetRNN*]
      error:
        - "error: *cudnnSetRNNDescriptor* undefined"
        - "error: *cudnnSetRNNDescriptor* not declared"
        - "undefined reference to *cudnnSetRNNDescriptor"
        - "error: *cudnnRNNForwardInference"
        - "undefined reference to *cudnnRNNForwardInference"
        - "error: *cudnnRNNForwardTraining"
        - "undefined reference to *cudnnRNNForwardTraining"
        - "error: *cudnnGetRNNParamsSize"
        - "undefined reference to *cudnnGetRNNParamsSize"
      forecast: [cudnnSetRNNDescriptor (, cudnnSetRNNDescriptor_v6, cudnnRNNForwardTraining, cudnnRNNForwardInference]
    do:
      hint: >-
        this code uses cuDNN's old recurrent network calls, which are not restored. cuDNN 7.6 was the last with
        cudnnSetRNNDescriptor, and 8.9 the last with the rest; or port it to cudnnRNNForward and the _v8 calls

  - id: cudnn-old-signatures-everywhere
    reason: adds the names and parameter lists of cuDNN 2 to 6 for files that gcc compiles
    port: *port-2
    when:
      pack: old-cudnn
      tools: [nvcc, gcc]
      error:
        - "too few arguments to function *cudnnSet*Descriptor"
        - "too few arguments to function *cudnnGet*Descriptor"
        - "too few arguments to function *cudnnConvolutionBackward"
        - "too many arguments to function *cudnnAddTensor"
        - "cannot convert * to 'cudnnActivationDescriptor_t"
        - "argument 2 of 'cudnnActivation*ward'"
        # g++ stops at the first argument that is out of place.
        - "invalid conversion from 'int*' to 'cudnnTensorFormat_t"
        - "invalid conversion from 'int*' to 'cudnnNanPropagation_t"
        - "cannot convert '*' to 'cudnnTensorFormat_t"
        - "cannot convert '*' to 'cudnnNanPropagation_t"
        - "cannot convert '*' to 'cudnnConvolutionBwd*Algo_t"
        - "error: *'CUDNN_ADD_"
        - "error: *'cudnnAddMode_t'"
        - "error: *'CUDNN_POOLING_AVERAGE'"
        - "error: *'cudnn*_v2'"
        - "error: *'cudnn*_v3'"
        - "error: *'cudnn*_v4'"
        - "error: *'cudnn*Descriptor_v5'"
      warning:
        - "implicit declaration of function 'cudnn*_v2'"
        - "implicit declaration of function 'cudnn*_v3'"
        - "implicit declaration of function 'cudnn*_v4'"
        - "implicit declaration of function 'cudnn*Descriptor_v5'"
        - "argument 2 of 'cudnnActivation*ward' makes pointer from integer"
    do:
      add-first: -I$INCLUDE/nvcc_shim/packs/old-cudnn
      search-path:
        CPATH: $INCLUDE/nvcc_shim/packs/old-cudnn
