# Writes page.html in the working directory, from TEMPLATE and the bundled main.js and page.css.
file(READ main.js script)
file(READ page.css style)
configure_file(${TEMPLATE} ${CMAKE_CURRENT_BINARY_DIR}/page.html @ONLY)
file(TOUCH page.html)
