#include "core/queries/inventory.h"

#include "core/base/java.h"
#include "core/base/natural_order.h"
#include "core/expr/filter.h"
#include "core/expr/format.h"
#include "core/game/piece_in_play.h"
#include "core/queries/chat.h"

namespace hexlens {
namespace {

/// Adds `PropertyValue`, `sum_…` and `count_…` to the properties of a group's first piece.
class GroupScope final : public NestedScope {
public:
    GroupScope(const GameAsSeen& asSeen, const QList<const Entity*>& pieces, QString value)
        : m_pieces(pieces), m_first(asSeen, *pieces.first()), m_value(std::move(value))
    {
    }

    PropertyValue property(const QString& name) const override
    {
        if (name == "PropertyValue"_L1)
            return m_value;
        const bool isSum = name.startsWith("sum_"_L1);
        if (!isSum && !name.startsWith("count_"_L1))
            return m_first.property(name);
        qint64 total = 0;
        for (const Entity* piece : m_pieces) {
            // A value that is no number counts as one, which modules use to count pieces.
            if (const std::optional<QString> value = PieceInPlay(m_first.asSeen(), *piece)
                                                         .property(name.section(u'_', 1))
                                                         .value_or(std::nullopt))
                total += isSum ? java::parseInt(*value).value_or(1) : 1;
        }
        return QString::number(total);
    }

protected:
    const Scope& outer() const override { return m_first; }

private:
    QList<const Entity*> m_pieces;
    PieceInPlay m_first;
    QString m_value;
};

class InventoryLister {
public:
    InventoryLister(const GameView& view, const Inventory& inventory)
        : m_view(&view),
          m_inventory(&inventory),
          m_groupFormat(view.module().glossary().component(inventory.groupFormat)),
          m_pieceFormat(view.module().glossary().component(inventory.pieceFormat)),
          m_sortFormat(inventory.sortFormat)
    {
    }

    std::vector<InventoryEntry> all()
    {
        const Filter filter(m_inventory->filter);
        QList<const Entity*> pieces;
        for (const Entity* piece : m_view->pieces()) {
            if (m_view->entities().placeOf(*piece).map && filter.accepts(read(*piece)).value_or(false))
                pieces.append(piece);
        }
        return entriesOf(pieces, 0);
    }

private:
    using Ranked = std::vector<std::pair<QString, InventoryEntry>>;

    PieceInPlay read(const Entity& piece) { return {m_view->asSeen(m_evaluation), piece}; }
    static QString word(const Format& format, const Scope& scope)
    {
        return withoutMarkup(format.evaluate(scope, UnknownName::Nothing).value_or(QString()));
    }

    std::vector<InventoryEntry> entriesOf(const QList<const Entity*>& pieces, qsizetype depth)
    {
        Ranked ranked;
        rank(pieces, depth, ranked);
        if (m_inventory->order != Inventory::Order::AsFound)
            std::ranges::stable_sort(
                ranked, [this](const auto& a, const auto& b) { return precedes(a.first, b.first); });
        std::vector<InventoryEntry> entries;
        for (auto& [key, entry] : ranked)
            entries.push_back(std::move(entry));
        return entries;
    }

    /// A piece that lacks a group's property skips that level.
    void rank(const QList<const Entity*>& pieces, qsizetype depth, Ranked& ranked)
    {
        if (depth == m_inventory->groupBy.size()) {
            for (const Entity* piece : m_inventory->showsPieces ? pieces : QList<const Entity*>())
                ranked.emplace_back(word(m_sortFormat, read(*piece)),
                                    InventoryEntry{word(m_pieceFormat, read(*piece)), {}, piece->handle});
            return;
        }
        QStringList values;
        QHash<QString, QList<const Entity*>> groups;
        QList<const Entity*> others;
        for (const Entity* piece : pieces) {
            const std::optional<QString> value =
                read(*piece).property(m_inventory->groupBy[depth]).value_or(std::nullopt);
            if (value && !groups.contains(*value))
                values.append(*value);
            (value ? groups[*value] : others).append(piece);
        }
        for (const QString& value : std::as_const(values)) {
            const QString text =
                word(m_groupFormat, GroupScope(m_view->asSeen(m_evaluation), groups[value], value));
            ranked.emplace_back(text, InventoryEntry{text, value, {}, entriesOf(groups[value], depth + 1)});
        }
        rank(others, depth + 1, ranked);
    }

    bool precedes(const QString& a, const QString& b) const
    {
        if (m_inventory->order == Inventory::Order::Number)
            return m_numbers(a, b);
        return m_inventory->order == Inventory::Order::Length && a.size() != b.size() ? a.size() < b.size()
                                                                                      : a < b;
    }

    const GameView* m_view;
    const Inventory* m_inventory;
    Format m_groupFormat;
    Format m_pieceFormat;
    Format m_sortFormat;
    QCollator m_numbers = naturalOrder();
    Evaluation m_evaluation;
};

} // namespace

std::vector<InventoryEntry> listInventory(const GameView& view, const Inventory& inventory)
{
    return InventoryLister(view, inventory).all();
}

} // namespace hexlens
