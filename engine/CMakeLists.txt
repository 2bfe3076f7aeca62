enfilade_library(enfilade_world FOLDERS world LINK enfilade_map)
enfilade_library(enfilade_render FOLDERS render LINK enfilade_world)

if(BUILD_TESTING)
  enfilade_library(enfilade_render_test_support
    FOLDERS tests/render/support LINK enfilade_render enfilade_scenes enfilade_test_support)
endif()
enfilade_tests(tests/render LINK enfilade_render_test_support)
