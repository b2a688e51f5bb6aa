#!/usr/bin/env bats
# The packs, against the system's real protobuf and OpenCV.
load helpers

setup() {
  isolate
  use_fake_toolkit 13.0 75 90
}

need_package() {
  pkg-config --exists "$1" || skip "needs the development files of $1"
}

@test "the protobuf pack turns on by itself, wherever protobuf is, and keeps the limit of both forms of SetTotalBytesLimit" {
  need_package protobuf
  cat >limit.cpp <<'END'
#include <google/protobuf/io/coded_stream.h>
int main() {
  const unsigned char bytes[64] = {0};
  google::protobuf::io::CodedInputStream old_form(bytes, 64), new_form(bytes, 64);
  old_form.SetTotalBytesLimit(40, 7);
  new_form.SetTotalBytesLimit(2);
  return old_form.BytesUntilTotalBytesLimit() + new_form.BytesUntilTotalBytesLimit();
}
END
  mkdir own
  ln -s /usr/include/google own
  run -0 nvcc-shim run -- g++ -Iown -fsyntax-only limit.cpp
  contains "$output" protobuf-bytes-limit
  lacks "$output" opencv
  nvcc-shim run --with protobuf -- g++ -Wall -Werror limit.cpp -lprotobuf -o limit
  run -42 ./limit
}

@test "the opencv pack turns on by itself, and comes before OpenCV's own -I" {
  need_package opencv4
  cat >image.cpp <<'END'
#include <opencv2/highgui/highgui.hpp>
#include <opencv2/imgproc/imgproc.hpp>
static_assert(int(CV_LOAD_IMAGE_GRAYSCALE) == int(cv::IMREAD_GRAYSCALE), "");
static_assert(int(CV_BGR2GRAY) == int(cv::COLOR_BGR2GRAY) && int(CV_CAP_PROP_FPS) == int(cv::CAP_PROP_FPS), "");
static_assert(int(CV_WINDOW_AUTOSIZE) == int(cv::WINDOW_AUTOSIZE), "");
int main() {
  cv::Mat mat(6, 7, CV_8UC1);
  IplImage image = mat;
  return image.width * image.height;
}
END
  read -ra flags < <(pkg-config --cflags opencv4)
  cp image.cpp second.cpp
  NVCC_SHIM_LOG=log nvcc-shim run -- sh -c "g++ ${flags[*]} -fsyntax-only second.cpp && g++ ${flags[*]} image.cpp -lopencv_core -o image"
  equals "$(jq -r .tries log | xargs)" "2 2"
  run -42 ./image
}

@test "the opencv pack brings back opencv/cv.h and the old pkg-config name" {
  need_package opencv4
  printf '#include <opencv/cv.h>\n#include <opencv/highgui.h>\nint flag = CV_LOAD_IMAGE_COLOR + CV_INTER_AREA;\n' >old.cpp
  nvcc-shim run --with opencv -- g++ -fsyntax-only old.cpp
  run -0 nvcc-shim run --with opencv -- pkg-config --libs opencv
  contains "$output" -lopencv_core
}

@test "no pack is on the search path unless it is asked for" {
  run -0 nvcc-shim run -- env
  lacks "$output" nvcc_shim/packs
  run -0 nvcc-shim run --with protobuf -- env
  contains "$output" nvcc_shim/packs/protobuf
  lacks "$output" nvcc_shim/packs/opencv
}
