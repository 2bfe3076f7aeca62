# CPack runs this on the installed files before it packs them, for what only Debian asks.

set(data ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share)
file(GLOB pages ${data}/man/man1/*.1)
execute_process(COMMAND gzip -9 --no-name ${pages} COMMAND_ERROR_IS_FATAL ANY)
configure_file(${CMAKE_CURRENT_LIST_DIR}/lintian-overrides ${data}/lintian/overrides/enfilade
  COPYONLY NO_SOURCE_PERMISSIONS)
