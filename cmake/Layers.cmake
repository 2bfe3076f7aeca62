# Writes what each target links to links.txt, for test_layers.py.

function(list_links folder)
  get_directory_property(targets DIRECTORY ${folder} BUILDSYSTEM_TARGETS)
  foreach(target ${targets})
    get_property(links TARGET ${target} PROPERTY LINK_LIBRARIES)
    list(JOIN links " " links)
    file(APPEND ${PROJECT_BINARY_DIR}/links.txt "${target} ${links}\n")
  endforeach()
  get_directory_property(children DIRECTORY ${folder} SUBDIRECTORIES)
  foreach(child ${children})
    list_links(${child})
  endforeach()
endfunction()

file(WRITE ${PROJECT_BINARY_DIR}/links.txt "")
list_links(${PROJECT_SOURCE_DIR})

if(BUILD_TESTING)
  add_test(NAME layers
    COMMAND /usr/bin/python3 ${CMAKE_CURRENT_LIST_DIR}/test_layers.py ${PROJECT_BINARY_DIR})
endif()
