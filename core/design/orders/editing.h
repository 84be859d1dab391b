#pragma once

#include "core/base/json_fields.h"
#include "core/design/names/renaming.h"
#include "core/design/orders/design_orders.h"
#include "core/design/parts/component_kinds.h"
#include "core/design/parts/definition.h"

namespace hexlens {

/// One order at work. It reads `before` and writes into `draft`.
class Editing {
public:
    Editing(const Design& design, const QJsonObject& order)
        : before(design), draft(design.draft()), fields(order)
    {
    }

    /// Reads `slot`, `slots`, `prototype`, `component` and `where`. It ends the reading of the fields.
    Result<QList<const Element*>> targets();
    Result<const Element*> oneTarget();
    /// Does the work for each target, and fails if all were skipped.
    Result<void> forEachTarget(const std::function<Result<void>(const Element&)>& work);
    /// For a target to which the order does not apply. It is a fault unless the order has several.
    Result<void> skip(const Element& element, const Error& reason);

    /// Does nothing if it means the same as before.
    void store(const Element& element, const Definition& definition);
    void setAttribute(const Element& element, const QString& attribute, const QString& value);
    Result<void> renameEverywhere(const WantedName& wanted, const QString& newName);
    /// Gives it, and all inside it, new gpids. It fails unless `parent` can hold it.
    Result<ComponentId> addTo(const Element& parent, Component component,
                              std::optional<qsizetype> index = {});
    /// The component at `address`; or without one, the only one that can hold this kind.
    Result<const Element*> parentFor(const ComponentKind& kind, const QString& address) const;

    /// No piece in any save can have it.
    QString newGpid();
    void giveNewGpids(Component& component);

    EditReport report(const Design& after) const;

    const Design& before;
    ModuleDraft draft;
    JsonFields fields;
    QList<ComponentId> changed;
    QList<ComponentId> added;
    EditReport rest; ///< what has no id

private:
    Result<QList<const Element*>> slotsWhere(const QString& test) const;

    bool m_hasSeveral = false;
    std::optional<int> m_nextGpid;
};

/// With a piece's name changed, in its slot and in its basic piece.
void setPieceName(Component& slot, const QString& name);
/// A slot becomes a card in a deck, and a piece anywhere else.
void fitSlotTo(Component& slot, const Element& parent);
/// Sets the first value of a marker or a dynamic property. A prototype's marker is covered by one of the
/// piece's own, and with `mayAdd` so is one that the piece lacks.
Result<void> setFirstValue(const Module& module, Definition& definition, const QString& property,
                           const QString& value, bool mayAdd);

/// Mends the paths to slots and the keys of translations that the order has outdated.
void followMoves(Editing& editing, const Design& after);
Result<void> checkPiecesBuild(const Editing& editing, const Design& after);
Result<void> checkNothingBreaks(const Design& before, const Design& after);
/// The refusal that lists them.
Error wouldBreak(QStringList uses);

namespace design_order {

Result<void> set(Editing& editing);
Result<void> addTrait(Editing& editing);
Result<void> deleteTrait(Editing& editing);
Result<void> moveTrait(Editing& editing);
Result<void> add(Editing& editing);
Result<void> clone(Editing& editing);
Result<void> move(Editing& editing);
Result<void> remove(Editing& editing);
Result<void> rename(Editing& editing);
Result<void> importPieces(Editing& editing);
Result<void> image(Editing& editing);
Result<void> file(Editing& editing);
Result<void> setUp(Editing& editing);

/// The part of `set` that is for a component's attributes.
Result<void> setAttributes(Editing& editing, const Element& element, const QJsonObject& values);
/// The part of `delete` that is for images and other files.
Result<void> removeFile(Editing& editing, NameKind kind, const QString& name);
/// Gives the name under which the module has it.
Result<QString> addImage(Editing& editing, const QString& path, const QString& name);

} // namespace design_order
} // namespace hexlens
