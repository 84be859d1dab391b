#pragma once

#include "core/pack/model/entry.h"

namespace hexlens::pack {

Table readTable(Entry& entry);

} // namespace hexlens::pack
