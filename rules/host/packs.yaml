# Repairs for files that gcc compiles, and that are either not about CUDA or not harmless enough to be always on.
# One of a pack's `error` texts turns it on for that call.
format: 1
rules:
  - id: protobuf-bytes-limit
    pack: protobuf
    reason: protobuf removed the second argument of SetTotalBytesLimit
    toolkits: all
    port: Remove the second argument of SetTotalBytesLimit
    tools: [nvcc, gcc]
    host: true
    incidental: true
    error:
      - no matching function for call to *SetTotalBytesLimit
    include-first: $INCLUDE/nvcc_shim/packs/protobuf
    search-path:
      CPATH: $INCLUDE/nvcc_shim/packs/protobuf

  - id: opencv-c-names
    pack: opencv
    reason: OpenCV 4 stopped including its CV_* constants and C types, and moved its headers and pkg-config file
    toolkits: all
    port: Use the names in the namespace cv, such as cv::IMREAD_COLOR, and the pkg-config name opencv4
    tools: [nvcc, gcc]
    host: true
    incidental: true
    error:
      - "error: *CV_LOAD_IMAGE_"
      - "error: *CV_IMWRITE_"
      - "error: *CV_CAP_PROP_"
      - "error: *CV_FOURCC"
      - "error: *CV_BGR2"
      - "error: *CV_RGB2"
      - "error: *CV_GRAY2"
      - "error: *CV_INTER_"
      - "error: *CV_THRESH_"
      - "error: *CV_WINDOW_"
      - "error: *CV_FILLED"
      - "error: *CV_AA"
      - "error: *IplImage"
      - "opencv2/*: No such file or directory"
      - "opencv/*.h: No such file or directory"
      - "Package opencv was not found"
      - 'identifier "CV_*" is undefined'
      - "error: *CvCapture"
      - "error: *CvMat"
      - "error: *CV_FONT_"
      - "error: *CV_RGB"
      - "error: *cvScalar"
      - "error: *cvPoint"
    include-first: $INCLUDE/nvcc_shim/packs/opencv
    include-within: opencv4
    # For `env`. gcc ignores a -I that is also a system folder. Listing OpenCV's own as such puts
    # the pack's headers before them.
    search-path:
      CPATH: $INCLUDE/nvcc_shim/packs/opencv
      CPLUS_INCLUDE_PATH: [/usr/local/include/opencv4, /usr/include/opencv4]
      PKG_CONFIG_PATH: $INCLUDE/nvcc_shim/packs/opencv/pkgconfig

  - id: opencv-split-libraries
    reason: OpenCV 3 moved calls to libraries of their own, and OpenCV 4 renamed the pkg-config file that listed them
    toolkits: all
    tools: [nvcc, gcc]
    host: true
    phase: link
    incidental: true
    error: ["undefined reference to ?cv::", "undefined symbol: cv::"]
    tentative: true
    add: [-lopencv_imgcodecs, -lopencv_videoio, -lopencv_highgui, -lopencv_imgproc, -lopencv_core]

  - id: opencv-removed-libraries
    reason: OpenCV no longer has this library; if the code needs it, the linker names the missing symbols
    toolkits: all
    tools: [nvcc, gcc]
    host: true
    incidental: true
    option: -l
    value: [opencv_contrib, opencv_legacy, opencv_gpu, opencv_nonfree, opencv_ocl, opencv_ts]
    missing-library: true
    error: [cannot find -lopencv_, unable to find library -lopencv_]
    drop: true

  - id: hdf5-serial-headers
    pack: hdf5
    reason: Debian and Ubuntu moved HDF5's headers to hdf5/serial
    toolkits: all
    port: Add -I/usr/include/hdf5/serial to the build
    tools: [nvcc, gcc]
    host: true
    os: linux
    incidental: true
    error: ["hdf5*.h: No such file", "H5Cpp.h: No such file", "'hdf5*.h' file not found"]
    include-within: hdf5/serial

  - id: hdf5-serial-library
    reason: Debian and Ubuntu renamed HDF5's libraries
    toolkits: all
    tools: [nvcc, gcc]
    host: true
    os: linux
    incidental: true
    option: -l
    value: [hdf5, hdf5_hl]
    missing-library: true
    error: [cannot find -lhdf5, unable to find library -lhdf5]
    drop: true
    add: [-lhdf5_serial_hl, -lhdf5_serial]

  - id: glog-export
    reason: the headers of glog 0.7 need a macro that only its CMake target defines
    toolkits: all
    tools: [nvcc, gcc]
    host: true
    incidental: true
    error: "<glog/*.h> was not included correctly"
    add: -DGLOG_USE_GLOG_EXPORT

  - id: boost-system-library
    reason: Boost 1.89 removed the library boost_system, which had been empty since 1.69
    toolkits: all
    tools: [nvcc, gcc]
    host: true
    incidental: true
    option: -l
    value: [boost_system, boost_system-mt]
    missing-library: true
    error: cannot find -lboost_system
    drop: true

  - id: boost-python-name
    reason: since Boost 1.67, the name of Boost.Python's library ends in Python's version
    toolkits: all
    tools: [nvcc, gcc]
    host: true
    incidental: true
    option: -l
    value: [boost_python, boost_python3, boost_python-py3]
    without-value: "*python2*"
    missing-library: true
    error: cannot find -lboost_python
    search: library boost_python3?*
    replace: $FOUND

  - id: boost-python-2-name
    reason: since Boost 1.67, the library of Boost.Python for Python 2 is called boost_python27
    toolkits: all
    tools: [nvcc, gcc]
    host: true
    incidental: true
    option: -l
    value: [boost_python, boost_python-py27]
    missing-library: true
    error: cannot find -lboost_python
    search: library boost_python27
    replace: $FOUND
