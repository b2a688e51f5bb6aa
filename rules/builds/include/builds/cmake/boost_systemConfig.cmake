# All of Boost.System is in its headers.
if(NOT TARGET Boost::system)
  add_library(Boost::system INTERFACE IMPORTED)
  set_property(TARGET Boost::system PROPERTY INTERFACE_LINK_LIBRARIES Boost::headers)
endif()
