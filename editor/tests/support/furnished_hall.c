#include "editor/tests/support/furnished_hall.h"

#include "editor/edit/textures/new_map.h"
#include "editor/kit/textures/stock.h"

#define WALLS                                                                                      \
    "'walls':[{'texture':'brick'},{'texture':'brick'},{'texture':'brick'},{'texture':'brick'}]"

static const char RECORDS[] =
    "{'sectors': {'hall': {'outline': [[0,0],[1024,0],[1024,1024],[0,1024]], 'floor': [{'z':0}],"
    " 'ceiling': [{'z':160}]}},"
    "'objects': {"
    "'leg': {'sector':'hall', 'outline': [[64,64],[72,64],[72,72],[64,72]], 'floor': [{'z':0}],"
    " 'ceiling': [{'z':16}], " WALLS ", 'group':'chair'},"
    "'seat': {'sector':'hall', 'outline': [[64,64],[96,64],[96,96],[64,96]], 'floor': [{'z':16}],"
    " 'ceiling': [{'z':20}], " WALLS ", 'group':'chair'}},"
    "'groups': {'chair': {'name':'Chair', 'prefab':'chair', 'origin':[64,64,0]}},"
    "'markers': {'spawn': {'sector':'hall', 'at':[32,256,0]}},"
    "'start': 'spawn'}";

Workbench *furnished_hall_new(void) {
    Map *map = map_new_stocked();
    g_autoptr(Change) records = fixture_change(RECORDS);
    change_free(map_apply(map, records));
    stock_embed(map);
    return workbench_new(map);
}
