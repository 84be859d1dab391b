#pragma once

#include "core/expr/format.h"
#include "core/expr/local_scope.h"
#include "core/piece/evaluation.h"
#include "core/piece/glossary.h"
#include "core/piece/piece.h"
#include "core/piece/viewer.h"

namespace hexlens {

struct Property {
    QString name;
    QString value;
    qsizetype trait; ///< the one that gives it
};

/// Answers questions about one piece. The game supplies what lies around the piece.
class PieceReader : public Scope {
public:
    PieceReader(const Piece& piece, const Viewer& viewer, Evaluation& evaluation)
        : m_piece(&piece), m_viewer(&viewer), m_evaluation(&evaluation)
    {
        Q_ASSERT(piece.traitCount() == std::ssize(piece.type->traits()));
    }

    const Piece& piece() const { return *m_piece; }
    const Viewer& viewer() const { return *m_viewer; }
    Evaluation& evaluation() const { return *m_evaluation; }
    StepBudget& budget() const override { return m_evaluation->budget(); }

    /// Asks the traits from the outermost inwards, then the zone, the map and the module.
    PropertyValue property(const QString& name) const override;
    /// The property, or empty text.
    QString text(const QString& name) const;
    /// False for a property that is missing, empty, `false` or `0`.
    bool isTrue(const QString& name) const;
    /// Every property that the traits declare and that has a value.
    QList<Property> properties() const;

    QString name() const { return nameInside(-1); }
    /// The name that the traits inside this one give; with a glossary, as it is shown.
    QString nameInside(qsizetype trait, const Glossary* glossary = nullptr) const;

    /// The result of one of the piece's formulas, which is known by the address of `source`.
    /// One that fails is reported and counts as empty, as in VASSAL.
    Result<QString> evaluate(const Format& formula, const void* source,
                             UnknownName unknown = UnknownName::Itself, LocalScope::Names locals = {}) const;

    /// A property that a trait reads, of this piece or of a linked one. The trait is known by the
    /// address of `source`. A circle is reported.
    PropertyValue follow(const QString& name, const void* source) const;

    /// As `evaluate`, for a formula that a player typed. Among secrets, one that asks about other pieces
    /// gives nothing.
    Result<QString> evaluateTyped(const Format& formula, const void* source,
                                  UnknownName unknown = UnknownName::Itself,
                                  LocalScope::Names locals = {}) const;

    using Question = std::function<QString(const PieceReader& piece)>;
    /// The answer as VASSAL draws it, which counts hidden pieces too. It is only for what VASSAL shows this
    /// viewer. None if the view's own answer stands, since nothing was asked of other pieces after `glances`.
    std::optional<QString> asDrawn(qint64 glances, const Question& question) const;
    /// As `isTrue`, for a property that switches a part of the picture.
    bool isTrueAsDrawn(const QString& name) const;

    /// The state of the basic piece, parsed once.
    const Fields& basicState() const;

    virtual PieceId id() const = 0;
    virtual bool moduleHasSides() const = 0;
    /// `CurrentMap`, `StackPos` and the others that depend on where the piece is.
    virtual std::optional<QString> placeProperty(const QString& name) const = 0;
    /// A property of the piece's zone or map, or of the module.
    virtual PropertyValue sharedProperty(const QString& name) const = 0;
    /// A mat, a cargo or an attached piece; null unless it is on a map.
    virtual std::unique_ptr<PieceReader> other(const PieceId& id) const = 0;
    /// Whether the game around it has not passed the viewpoint filter.
    virtual bool liesAmongSecrets() const { return false; }

protected:
    /// None if nothing is hidden from the viewer, or VASSAL does not draw the piece.
    virtual std::optional<QString> askAmongAllPieces(const Question& /*question*/) const
    {
        return std::nullopt;
    }

private:
    Result<std::optional<Property>> findInTraits(const QString& name) const;

    const Piece* m_piece;
    const Viewer* m_viewer;
    Evaluation* m_evaluation;
    mutable std::optional<Fields> m_basicState;
};

/// One trait of a piece that is being read.
class TraitInPlay {
public:
    /// With a glossary, names and labels are as they are shown.
    TraitInPlay(const PieceReader& piece, qsizetype index, const Glossary* glossary = nullptr)
        : m_piece(&piece), m_index(index), m_glossary(glossary)
    {
    }

    /// The same trait, read by another.
    TraitInPlay on(const PieceReader& reader) const { return {reader, m_index, m_glossary}; }
    const PieceReader& piece() const { return *m_piece; }
    qsizetype index() const { return m_index; }
    const TraitType& type() const { return m_piece->piece().trait(m_index); }
    QString state() const { return QString::fromUtf8(m_piece->piece().states[m_index]); }
    Fields stateFields() const { return m_piece->piece().stateFields(m_index); }
    QString worded(const QString& text) const { return m_glossary ? m_glossary->piece(text) : text; }
    QString nameInside() const { return m_piece->nameInside(m_index, m_glossary); }

private:
    const PieceReader* m_piece;
    qsizetype m_index;
    const Glossary* m_glossary;
};

} // namespace hexlens
