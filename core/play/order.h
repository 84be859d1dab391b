#pragma once

#include "core/play/action.h"

namespace hexlens {

using Order =
    std::variant<order::Move, order::Restack, order::SetField, order::SetStored, order::Add, order::Clone,
                 order::Delete, order::SetGlobal, order::SetTurn, order::SetNote, order::Say, order::Report,
                 order::FreeSide, order::HandOver, order::Record, order::SetBoards, order::Play>;

} // namespace hexlens
