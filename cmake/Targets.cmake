# Sources are found by folder, so a new file needs no line here.

add_custom_target(fuzzers)
add_custom_target(threaded-tests)

set(test_environment G_SLICE=always-malloc
  "LSAN_OPTIONS=print_suppressions=0:suppressions='${CMAKE_CURRENT_LIST_DIR}/leaks.supp'"
  "TSAN_OPTIONS=suppressions='${CMAKE_CURRENT_LIST_DIR}/threads.supp'")

# enfilade_library(NAME FOLDERS folder... [LINK target...])
# A static library of every C file under the folders, but for a program's main.c. Files named
# *_avx2.c are built with those instructions, and only for x86-64.
function(enfilade_library name)
  cmake_parse_arguments(ARG "" "" "FOLDERS;LINK" ${ARGN})
  list(TRANSFORM ARG_FOLDERS APPEND "/*.c" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  list(FILTER sources EXCLUDE REGEX "/main\\.c$")
  set(avx2_sources ${sources})
  list(FILTER avx2_sources INCLUDE REGEX "_avx2\\.c$")
  list(FILTER sources EXCLUDE REGEX "_avx2\\.c$")
  add_library(${name} STATIC ${sources})
  if(avx2_sources AND CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
    target_sources(${name} PRIVATE ${avx2_sources})
    target_compile_definitions(${name} PRIVATE ENFILADE_HAS_AVX2)
    set_source_files_properties(${avx2_sources} PROPERTIES COMPILE_OPTIONS -mavx2)
  endif()
  target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(${name} PUBLIC ${ARG_LINK})
endfunction()

# enfilade_tests(FOLDER LINK target... [NEEDS program...] [WRAPPER command...] [THREADED])
# One test for each test_*.c in the folder. A test finds the checkout at ENFILADE_SOURCE_DIR and
# the programs at ENFILADE_BIN_DIR. THREADED tests are those that the `threads` preset builds and runs.
function(enfilade_tests folder)
  if(NOT BUILD_TESTING)
    return()
  endif()
  cmake_parse_arguments(ARG "THREADED" "" "LINK;NEEDS;WRAPPER" ${ARGN})
  get_filename_component(part ${CMAKE_CURRENT_SOURCE_DIR} NAME)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/test_*.c)
  foreach(source ${sources})
    get_filename_component(stem ${source} NAME_WE)
    set(name ${part}_${stem})
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE enfilade_test_support ${ARG_LINK})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    if(ARG_NEEDS)
      add_dependencies(${name} ${ARG_NEEDS})
    endif()
    add_test(NAME ${name} COMMAND ${ARG_WRAPPER} $<TARGET_FILE:${name}>)
    set_tests_properties(${name} PROPERTIES TIMEOUT 600 ENVIRONMENT "${test_environment}")
    if(ARG_THREADED)
      add_dependencies(threaded-tests ${name})
      set_tests_properties(${name} PROPERTIES LABELS threaded)
    endif()
  endforeach()
endfunction()

# enfilade_fuzzers(FOLDER LINK target...)
# One program for each fuzz_NAME.c in the folder. With ENFILADE_FUZZ it is a fuzzer that starts from
# the files in inputs/NAME, and otherwise a test that replays them.
function(enfilade_fuzzers folder)
  if(NOT BUILD_TESTING)
    return()
  endif()
  cmake_parse_arguments(ARG "" "" "LINK" ${ARGN})
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/fuzz_*.c)
  foreach(source ${sources})
    get_filename_component(name ${source} NAME_WE)
    string(REPLACE "fuzz_" "${CMAKE_CURRENT_SOURCE_DIR}/${folder}/inputs/" inputs ${name})
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE enfilade_fuzz_driver enfilade_fuzz_support ${ARG_LINK})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    add_dependencies(fuzzers ${name})
    if(ENFILADE_FUZZ)
      set(found ${PROJECT_BINARY_DIR}/found/${name})
      file(MAKE_DIRECTORY ${found})
      # Given a mutator of our own, libFuzzer would try the longest inputs from the start.
      add_test(NAME ${name} COMMAND ${name} -max_total_time=${ENFILADE_FUZZ_SECONDS} -timeout=60
        -max_len=16384 -len_control=100 -print_final_stats=1 -artifact_prefix=${found}- ${found}
        ${inputs})
      set_tests_properties(${name} PROPERTIES TIMEOUT 0)
    else()
      add_test(NAME ${name} COMMAND ${name} ${inputs})
    endif()
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "${test_environment}")
  endforeach()
endfunction()
