# MATLAB's option files point nvcc at parts of the toolkit that MATLAB bundles. Their other faults are in options.yaml.
format: 1
rules:
  - id: matlab-headers
    reason: the CUDA headers that MATLAB bundles belong to another release of nvcc
    toolkits: all
    incidental: true
    option: [-I, -isystem]
    value: ["*sys?cuda?glnxa64?cuda?include*", "*sys?cuda?win64?cuda?include*"]
    drop: true
  - id: matlab-tools
    reason: the libdevice and the tools that MATLAB bundles belong to another release of nvcc
    toolkits: all
    incidental: true
    option: -ldir
    value: ["*bin?glnxa64*", "*bin?win64*", "*sys?cuda?glnxa64*", "*sys?cuda?win64*"]
    drop: true
    also-drop: --dont-use-profile
