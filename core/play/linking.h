#pragma once

#include "core/play/draft.h"

/// Mats with their cargo, and attachments. Both ends of a link change together.
namespace hexlens {

void setLinked(Draft& draft, Handle holder, qsizetype trait, const PieceId& id, bool isLinked);
/// VASSAL complains of a mat or an attachment that names a piece which is gone.
void cutLinksTo(Draft& draft, Handle piece);

/// The cargo that a mat carries, from the bottom up, so that stacks keep their order when it is put down.
QList<Handle> cargoOf(const Draft& draft, Handle mat);
/// Takes cargo off its mat, and puts it on another if one is given.
void setMat(Draft& draft, Handle cargo, std::optional<Handle> mat);
Result<std::optional<Handle>> matToLandOn(const Draft& draft, const order::Move& order);

} // namespace hexlens
