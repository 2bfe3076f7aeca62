cmake_minimum_required(VERSION 3.25)
project(Enfilade VERSION 0.1.0 LANGUAGES C)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(CTest)
include(GNUInstallDirs)
include(cmake/Flags.cmake)
include(cmake/Targets.cmake)

find_package(PkgConfig REQUIRED)

add_subdirectory(formats)
add_subdirectory(editor/kit)
add_subdirectory(sample-maps)
add_subdirectory(engine)
add_subdirectory(editor)
add_subdirectory(editor/cli)

include(cmake/Layers.cmake)
include(cmake/Translations.cmake)
# A sanitized library cannot be linked by a plain program, so such a build is not for installing.
if(NOT ENFILADE_SANITIZE)
  include(cmake/Install.cmake)
  include(cmake/Package.cmake)
endif()
