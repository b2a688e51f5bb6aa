# Names in device code that the toolkit has dropped, or now defines itself.
format: 2
rules:
  - id: own-atomic-add
    reason: the toolkit's atomicAdd for double, new in CUDA 8.0, collides with the project's own
    port: >-
      Put the project's own atomicAdd inside #if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 600
    dropped: "13.0"
    when:
      toolkits: ">=8.0"
      uses: [atomicAdd ( double, atomicAdd ( $name *]
      error:
        - function "atomicAdd(double *, double)" has already been defined
        - more than one instance of overloaded function "atomicAdd" matches
        - cannot overload functions distinguished by return type alone
      forecast: $name atomicAdd ( double
    do:
      add: &yielding-double [-DNVCC_SHIM_OWN_ATOMIC_ADD_DOUBLE, --pre-include=nvcc_shim/atomic_add.h]
      headers:
        - file: sm_60_atomic_functions.h
          find: double atomicAdd(double *address, double val)
          with: &movable-double |
            double
            #ifdef NVCC_SHIM_OWN_ATOMIC_ADD_DOUBLE
            nvcc_shim_toolkit_atomic_add
            #else
            atomicAdd
            #endif
            (double *address, double val)
        - {file: sm_60_atomic_functions.hpp, find: "double atomicAdd(double *address, double val)", with: *movable-double}

  - id: own-atomic-add-float
    reason: the toolkit's atomicAdd for float collides with the one that the project wrote for 1.x GPUs
    port: Delete the project's own definition, or give it another name
    dropped: "7.0"
    when:
      uses: [atomicAdd ( float, atomicAdd ( $name *]
      error: function "atomicAdd(float *, float)" has already been defined
      forecast: [$name atomicAdd ( float]
    do:
      add: [-DNVCC_SHIM_OWN_ATOMIC_ADD_FLOAT, --pre-include=nvcc_shim/atomic_add.h]
      headers:
        - file: sm_20_atomic_functions.h
          find: float atomicAdd(float *address, float val)
          with: &movable-float |
            float
            #ifdef NVCC_SHIM_OWN_ATOMIC_ADD_FLOAT
            nvcc_shim_toolkit_atomic_add
            #else
            atomicAdd
            #endif
            (float *address, float val)
        - {file: sm_20_atomic_functions.hpp, find: "float atomicAdd(float *address, float val)", with: *movable-float}

  - id: atomic-add-double
    reason: the toolkit has no atomicAdd for double on targets below 6.0
    port: Build for sm_60 or later
    when:
      uses: atomicAdd (
      error: "argument types are: (double *, "
    do:
      add: *yielding-double

  - id: unprefixed-device-functions
    reason: the toolkit dropped syncthreads, saturate, mul24 and other device functions without the two underscores
    port: Write __syncthreads, __saturatef, __mul24 and so on, with the two underscores
    dropped: "12.0"
    when:
      toolkits: ">=9.0"
      uses: [syncthreads (, saturate (, mul24 (, umul24 (, mulhi (, mul64hi (, float_as_int (, int_as_float (,
             float_as_uint (, uint_as_float (, float2int (, float2uint (, int2float (, uint2float (, trap (, brkpt (]
      unless:
        uses: [$name syncthreads (, $name mul24 (, $name umul24 (, $name mulhi (, $name float_as_int (, $name int_as_float (]
      error:
        - identifier "syncthreads" is undefined
        - identifier "*mul24" is undefined
        - identifier "mul*hi" is undefined
        - identifier "float_as_*int" is undefined
        - identifier "*int_as_float" is undefined
        - identifier "float2*int" is undefined
        - identifier "*int2float" is undefined
        - identifier "trap" is undefined
        - identifier "brkpt" is undefined
        - identifier "saturate" is undefined
        # A project's own saturate for vectors calls the toolkit's for float.
        - no instance of*function*"saturate" matches
        - no suitable constructor exists to convert from "*float" to "*float
      forecast: [syncthreads (, mul24 (, umul24 (, mulhi (, float_as_int (, int_as_float (]
    do:
      add: --pre-include=nvcc_shim/device_functions.h

  - id: own-half-operators
    reason: the operators for half, new in CUDA 9.0, collide with the project's own
    dropped: "9.0"
    when:
      toolkits: ">=9.0"
      uses: [half, __half]
      also-uses: operator
      error: ['function "operator*(const __half &, const __half &)"']
    do:
      add: -D__CUDA_NO_HALF_OPERATORS__

  - id: cudacc-ver
    reason: __CUDACC_VER__ has been an error message since CUDA 9.0
    port: Test __CUDACC_VER_MAJOR__ and __CUDACC_VER_MINOR__
    dropped: "9.0"
    when:
      toolkits: ">=9.0"
      uses: __CUDACC_VER__
      includes: &eigen ["*Eigen/*", "tensorflow/*"] # often in a system folder, which is not scanned
      error:
        - __CUDACC_VER__ is no longer supported
        - a value of type "const char *" cannot be
        - operand types are incompatible ("const char *" and "int")
      forecast: __CUDACC_VER__
    do:
      add: --pre-include=nvcc_shim/compiler_version.h

  - id: cudacc-ver-eigen
    reason: Eigen before 3.3.5 takes __CUDACC_VER__ as a promise of CUDA 8's half type, so it is left undefined
    port: Use Eigen 3.3.5 or later
    dropped: "9.0"
    when:
      toolkits: ">=9.0"
      uses: __CUDACC_VER__
      includes: *eigen
      # gcc does not say who used the macro, so this rule waits for what the true value does to Eigen.
      error: ['"Eigen::half" has no member "x"', "Eigen/*Half*): error"]
    do:
      add: [-DNVCC_SHIM_NO_CUDACC_VER, --pre-include=nvcc_shim/compiler_version.h]
      warn: __CUDACC_VER__ is undefined for this old Eigen's sake, so the project's own tests of it see 0 as well
