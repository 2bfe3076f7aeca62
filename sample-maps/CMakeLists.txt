enfilade_library(enfilade_textures FOLDERS textures/paint LINK enfilade_convert)
target_sources(enfilade_textures PRIVATE textures/catalogue.c)

# Painting takes a second, so it is done here and not each time the editor starts.
add_executable(paint-stock textures/stock/main.c)
target_link_libraries(paint-stock PRIVATE enfilade_textures)
add_custom_command(OUTPUT stock_data.inc COMMAND paint-stock stock_data.inc DEPENDS paint-stock)
enfilade_library(enfilade_stock_textures FOLDERS textures/stock LINK enfilade_map)
target_sources(enfilade_stock_textures PRIVATE stock_data.inc)
target_include_directories(enfilade_stock_textures PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

enfilade_library(enfilade_scenes FOLDERS scenes LINK enfilade_stock_textures)
add_executable(enfilade-scene scenes/main.c)
target_link_libraries(enfilade-scene PRIVATE enfilade_scenes)

enfilade_library(enfilade_samples FOLDERS source LINK enfilade_textures enfilade_carve)
add_executable(make-samples source/main.c)
target_link_libraries(make-samples PRIVATE enfilade_samples)
add_custom_target(remake-samples COMMAND make-samples ${CMAKE_CURRENT_SOURCE_DIR})

# These serve the project and are not installed, so they stay out of bin/.
set_target_properties(paint-stock enfilade-scene make-samples PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

enfilade_tests(tests LINK enfilade_samples enfilade_scenes enfilade_check enfilade_motion)
