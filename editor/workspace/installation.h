/* Finds the editor's own files from where it runs. The build tree is laid out as a prefix is. */
#pragma once

/* `relative` starts at the folder of the programs: "enfilade-engine", or "../share/enfilade". */
char *installation_path(const char *relative);
