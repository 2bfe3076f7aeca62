# The editor's strings. `pot` lists them, and each editor/po/LANGUAGE.po is built and installed.

add_custom_target(pot
  COMMAND ${CMAKE_CURRENT_LIST_DIR}/extract_strings.sh ${PROJECT_BINARY_DIR}/enfilade.pot
  VERBATIM)

# The editor looks from its own folder, so the build tree has them where a prefix does.
file(GLOB translations CONFIGURE_DEPENDS editor/po/*.po)
set(catalogues "")
foreach(translation ${translations})
  find_program(MSGFMT msgfmt REQUIRED)
  get_filename_component(language ${translation} NAME_WLE)
  set(folder share/locale/${language}/LC_MESSAGES)
  set(catalogue ${PROJECT_BINARY_DIR}/${folder}/enfilade.mo)
  add_custom_command(OUTPUT ${catalogue}
    COMMAND ${CMAKE_COMMAND} -E make_directory ${PROJECT_BINARY_DIR}/${folder}
    COMMAND ${MSGFMT} --check-format --output-file=${catalogue} ${translation}
    DEPENDS ${translation} VERBATIM)
  list(APPEND catalogues ${catalogue})
  install(FILES ${catalogue} DESTINATION ${folder})
endforeach()
add_custom_target(translations DEPENDS ${catalogues})
add_dependencies(enfilade-editor translations)
