#pragma once

#include "core/gamepack/model/entry.h"

namespace hexlens::pack {

Table readTable(Entry& entry);

} // namespace hexlens::pack
