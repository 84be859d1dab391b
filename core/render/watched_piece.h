#pragma once

#include "core/game/piece_in_play.h"

namespace hexlens {

/// What drawing a piece asked of the game around it. While the answers hold, so does the drawing.
struct Dependencies {
    struct Answer {
        QString name;
        bool isOfPlace;
        std::optional<QString> value;
    };

    std::vector<Answer> answers{};
    std::optional<std::pair<Place, const BoardLayout*>> place{};
    std::optional<bool> wasPeeking{};
    bool canBeChecked = true; ///< false once other pieces were asked about

    bool holdFor(const PieceInPlay& piece, bool isPeeking) const;
};

/// A piece as its painters see it. It notes all that they ask beyond its own traits.
class WatchedPiece final : public PieceReader {
public:
    WatchedPiece(const PieceInPlay& piece, const Piece& drawn, bool isPeeking, Dependencies& noted)
        : PieceReader(drawn, piece.viewer(), piece.evaluation()),
          m_piece(&piece),
          m_isPeeking(isPeeking),
          m_noted(&noted)
    {
    }

    /// The same piece, drawn with other traits.
    WatchedPiece drawnAs(const Piece& drawn) const { return {*m_piece, drawn, m_isPeeking, *m_noted}; }
    const Module& module() const { return *m_piece->asSeen().state->module; }
    const Place& place() const;
    /// Null if the piece is on no map.
    const BoardLayout* layout() const;
    /// The owner is taking a close look, so a masked piece shows its face.
    bool isPeeking() const { return m_noted->wasPeeking.emplace(m_isPeeking); }

    PieceId id() const override { return m_piece->id(); }
    bool moduleHasSides() const override { return m_piece->moduleHasSides(); }
    bool keepsLeadingZeros() const override { return m_piece->keepsLeadingZeros(); }
    std::optional<QString> placeProperty(const QString& name) const override;
    PropertyValue sharedProperty(const QString& name) const override;
    std::unique_ptr<PieceReader> other(const PieceId& id) const override;
    Result<QString> call(const QString& function, const QStringList& arguments) const override;
    bool liesAmongSecrets() const override { return m_piece->liesAmongSecrets(); }

protected:
    std::optional<QString> askAmongAllPieces(const Question& question) const override;

private:
    const PieceInPlay* m_piece;
    bool m_isPeeking;
    Dependencies* m_noted;
};

} // namespace hexlens
