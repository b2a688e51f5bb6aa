# Repairs for files that gcc compiles, and that are either not about CUDA or not harmless enough to be always on.
# One of a pack's `error` texts turns it on for that call.
format: 2
rules:
  - id: protobuf-bytes-limit
    reason: protobuf removed the second argument of SetTotalBytesLimit
    port: Remove the second argument of SetTotalBytesLimit
    about: host
    when:
      pack: protobuf
      tools: [nvcc, gcc]
      error:
        - no matching function for call to *SetTotalBytesLimit
    do:
      add-first: -I$INCLUDE/nvcc_shim/packs/protobuf
      search-path:
        CPATH: $INCLUDE/nvcc_shim/packs/protobuf

  - id: opencv-c-names
    reason: OpenCV 4 stopped including its CV_* constants and C types, and renamed its pkg-config file
    port: Use the names in the namespace cv, such as cv::IMREAD_COLOR, and the pkg-config name opencv4
    about: host
    when:
      pack: opencv
      tools: [nvcc, gcc]
      error: &opencv-errors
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
    do:
      add-first: -I$INCLUDE/nvcc_shim/packs/opencv
      # For `env`. gcc ignores a -I that is also a system folder. Listing OpenCV's own as such puts
      # the pack's headers before them.
      search-path:
        CPATH: $INCLUDE/nvcc_shim/packs/opencv
        CPLUS_INCLUDE_PATH: [/usr/local/include/opencv4, /usr/include/opencv4]
        PKG_CONFIG_PATH: $INCLUDE/nvcc_shim/packs/opencv/pkgconfig

  - id: opencv-folder
    reason: OpenCV 4 moved its headers to the folder opencv4
    port: Use the pkg-config name opencv4, or add -I/usr/include/opencv4 to the build
    about: host
    when:
      pack: opencv
      tools: [nvcc, gcc]
      error: *opencv-errors
      search: subfolder opencv4
    do:
      add: -isystem=$FOUND

  - id: opencv-split-libraries
    reason: OpenCV 3 moved calls to libraries of their own, and OpenCV 4 renamed the pkg-config file that listed them
    about: host
    when:
      tools: [nvcc, gcc]
      facts: link
      error: ["undefined reference to ?cv::", "undefined symbol: cv::"]
    do:
      try: [-lopencv_imgcodecs, -lopencv_videoio, -lopencv_highgui, -lopencv_imgproc, -lopencv_core]

  - id: opencv-removed-libraries
    reason: OpenCV no longer has this library; if the code needs it, the linker names the missing symbols
    about: host
    when:
      tools: [nvcc, gcc]
      facts: missing-library
      option: -l
      value: [opencv_contrib, opencv_legacy, opencv_gpu, opencv_nonfree, opencv_ocl, opencv_ts]
      error: [cannot find -lopencv_, unable to find library -lopencv_]
    do:
      drop: matched

  - id: hdf5-serial-headers
    reason: Debian and Ubuntu moved HDF5's headers to hdf5/serial
    port: Add -I/usr/include/hdf5/serial to the build
    about: host
    when:
      pack: hdf5
      tools: [nvcc, gcc]
      facts: linux
      error: ["hdf5*.h: No such file", "H5Cpp.h: No such file", "'hdf5*.h' file not found"]
      search: subfolder hdf5/serial
    do:
      add: -isystem=$FOUND

  - id: hdf5-serial-library
    reason: Debian and Ubuntu renamed HDF5's libraries
    about: host
    when:
      tools: [nvcc, gcc]
      facts: [linux, missing-library]
      option: -l
      value: [hdf5, hdf5_hl]
      error: [cannot find -lhdf5, unable to find library -lhdf5]
    do:
      drop: matched
      add: [-lhdf5_serial_hl, -lhdf5_serial]

  - id: glog-export
    reason: the headers of glog 0.7 need a macro that only its CMake target defines
    about: host
    when:
      tools: [nvcc, gcc]
      error: "<glog/*.h> was not included correctly"
    do:
      add: -DGLOG_USE_GLOG_EXPORT

  - id: boost-system-library
    reason: Boost 1.89 removed the library boost_system, which had been empty since 1.69
    about: host
    when:
      tools: [nvcc, gcc]
      facts: missing-library
      option: -l
      value: [boost_system, boost_system-mt]
      error: cannot find -lboost_system
    do:
      drop: matched

  - id: boost-python-name
    reason: since Boost 1.67, the name of Boost.Python's library ends in Python's version
    about: host
    when:
      tools: [nvcc, gcc]
      facts: missing-library
      option: -l
      value: [boost_python, boost_python3, boost_python-py3]
      search: library boost_python3?*
      unless:
        option: "*python2*"
      error: cannot find -lboost_python
    do:
      replace: $FOUND

  - id: boost-python-2-name
    reason: since Boost 1.67, the library of Boost.Python for Python 2 is called boost_python27
    about: host
    when:
      tools: [nvcc, gcc]
      facts: missing-library
      option: -l
      value: [boost_python, boost_python-py27]
      search: library boost_python27
      error: cannot find -lboost_python
    do:
      replace: $FOUND
