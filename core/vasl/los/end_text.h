#pragma once

#include "core/vasl/los/end.h"

/// Ends as players type and read them.
namespace hexlens::los {

/// `N`, `NE` and so on.
QString sideName(int side);
/// `nw`, `ne`, `e` and so on.
QString vertexName(int vertex);
/// The word that scripts see, such as `roof`.
QString kindKey(LocationKind kind);
/// `centre`, or the side and vertex, such as `NE.e`.
QString pointKey(const End& end);

/// Short, and such that `parseEnd` reads it back: `04C3`, `C3@1`, `C3@roof`, `C3:NE.e`.
QString endText(const LosMap& map, const End& end);
/// As `endText`, but a vertex goes by its three hexes, as players say it: `C3/D2/D3`.
QString shownEndText(const LosMap& map, const End& end);
/// For people, such as "Stone Building, 2 Level; upper floor 1; level 2".
QString describeEnd(const Battlefield& field, const End& end);

/// A hex; then perhaps `@` and a level or kind of location, or `:` and a vertex. A vertex may also be
/// given by its three hexes, as in `C3-D2-D3`.
Result<End> parseEnd(const Battlefield& field, const QString& text);
/// From its parts: a level above the hex's base, a `pointKey` and a `kindKey`. Each may be empty.
Result<End> findEnd(const Battlefield& field, HexId hex, const QString& level, const QString& point,
                    const QString& kind);

} // namespace hexlens::los
