enfilade_library(enfilade_world FOLDERS world LINK enfilade_map)
enfilade_library(enfilade_render FOLDERS render LINK enfilade_world)
