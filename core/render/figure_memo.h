#pragma once

#include "core/render/figure.h"
#include "core/render/image_store.h"
#include "core/render/watched_piece.h"

#include <unordered_map>

namespace hexlens {

/// Each piece's last figure, so that the next scene draws only the pieces that have changed.
/// It serves one game from one viewpoint.
class FigureMemo {
public:
    bool isEmpty() const { return m_entries.empty(); }
    Figure figureOf(const PieceInPlay& piece, ImageStore& images, bool isPeeking);
    /// Takes on what another has drawn.
    void merge(FigureMemo other) { m_entries.merge(other.m_entries); }

private:
    struct Entry {
        PieceId id;
        Piece piece;
        Dependencies dependencies;
        std::shared_ptr<const BoardLayout> layout; ///< kept alive, so that its address tells it
        Figure figure;
    };

    std::unordered_map<Handle, Entry> m_entries;
};

} // namespace hexlens
