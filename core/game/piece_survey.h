#pragma once

#include "core/game/game_functions.h"
#include "core/game/piece_groups.h"

namespace hexlens {

enum class Tally : std::uint8_t { Sum, Count, Min, Max };

/// One question put to a group of pieces.
struct PieceSurvey {
    groups::Pieces pieces;
    QString property;
    QString filter;

    /// The property's value on each piece that passes the filter, which the caller sends.
    Result<QStringList> values(const Caller& caller) const;
    /// What is no integer counts as 0. A count with a property leaves out the empty values.
    Result<QString> tally(const Caller& caller, Tally kind) const;
};

} // namespace hexlens
