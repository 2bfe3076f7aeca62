# The command line stands above formats/ and engine/, and nothing links it.
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(enfilade ${sources})
target_link_libraries(enfilade
  PRIVATE enfilade_check enfilade_convert enfilade_import enfilade_export_formats)

enfilade_tests(tests THREADED LINK enfilade_convert NEEDS enfilade enfilade-engine)
