#include "core/vasl/boards/seam_overlays.h"

namespace hexlens {
namespace {

QRect areaOf(const BoardOnMap& placed)
{
    return {(QPointF(placed.corner) / placed.board->choice.magnification).toPoint(),
            placed.board->crop.size()};
}

/// Moves a rectangle with its frame, and turns it if the board is reversed.
QRect carried(const QRect& rect, const QRect& from, const QRect& to, bool isTurned)
{
    const QPoint corner =
        isTurned ? from.bottomRight() - rect.bottomRight() : rect.topLeft() - from.topLeft();
    return {to.topLeft() + corner, rect.size()};
}

QList<Decal> decalsOnto(const BoardOnMap& host, const BoardOnMap& owner)
{
    const VaslBoard& from = *owner.board;
    const VaslBoard& onto = *host.board;
    const auto toMap = [&](const QRect& own) {
        return carried(own, from.crop, areaOf(owner), from.choice.isReversed);
    };
    QList<Decal> decals;
    if (from.choice.magnification != onto.choice.magnification)
        return decals;
    // An "a" board is a pixel wider than its hexes, and a crop to the last column takes that off.
    const QRect uncropped = toMap(QRect(QPoint(), from.archive->size).adjusted(2, 2, -2, -2));
    for (Decal decal : from.decals) {
        const QRect onMap = toMap({decal.corner, decal.size});
        const QRect overhang = onMap & areaOf(host);
        if (decal.size.isEmpty() || overhang.isEmpty() || overhang.intersects(uncropped))
            continue;
        decal.corner = carried(onMap, areaOf(host), onto.crop, onto.choice.isReversed).topLeft();
        decal.isTurned = decal.isTurned != (from.choice.isReversed != onto.choice.isReversed);
        decal.isBorrowed = true;
        decals.append(decal);
    }
    return decals;
}

} // namespace

QList<VaslBoard::Pointer> withOverlaysAcrossSeams(const QList<BoardOnMap>& boards)
{
    QList<VaslBoard::Pointer> all;
    for (const BoardOnMap& host : boards) {
        VaslBoard board = *host.board;
        for (const BoardOnMap& owner : boards) {
            if (&owner != &host)
                board.decals += decalsOnto(host, owner);
        }
        const bool hasBorrowed = board.decals.size() > host.board->decals.size();
        all.append(hasBorrowed ? std::make_shared<const VaslBoard>(board) : host.board);
    }
    return all;
}

} // namespace hexlens
