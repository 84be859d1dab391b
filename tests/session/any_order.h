#pragma once

#include "core/play/edit.h"
#include "tests/support/test.h"

/// Random orders for the game of `tableSession`, to be used inside `rc::check`.
namespace hexlens::test {

template <typename List>
auto anyOf(const List& list)
{
    return list[*rc::gen::resize(100, rc::gen::inRange<qsizetype>(0, std::ssize(list)))];
}

inline QString awkwardText()
{
    const QStringList parts{u";"_s, u"\\"_s, u"\\"_s, u"'"_s, u"'"_s,    u"\t"_s, u"/"_s, u"|"_s,   u","_s,
                            u"~"_s, u"\""_s, u"\n"_s, u"é"_s, u"戦車"_s, u"a"_s,  u" "_s, u"%41"_s, u">"_s};
    QString text;
    for (int left = anyOf(QList{0, 1, 2, 3, 5}); left > 0; --left)
        text += anyOf(parts);
    return text;
}

inline Order anyOrder(const GameView& view)
{
    const Entity& piece = *anyOf(view.pieces());
    const QList<PieceId> ids{piece.id};
    const Place place{anyOf(view.maps())->index, {anyOf(QList{50, 140, 250, 750}), anyOf(QList{50, 550})}};
    const QString text = awkwardText();
    QList<Order> orders{
        order::Move{ids, place},
        order::Move{ids + QList{anyOf(view.pieces())->id}, place},
        order::Restack{piece.id, static_cast<order::Restack::Way>(anyOf(QList{0, 1, 2, 3}))},
        order::SetStored{ids, awkwardText(), text},
        order::Add{u"77"_s, place},
        order::Clone{ids},
        order::SetGlobal{u"Motto"_s, text},
        order::SetTurn{order::SetTurn::Way::Next},
        order::SetNote{static_cast<Note::Kind>(anyOf(QList{0, 1, 2, 3})), text, awkwardText()},
        order::Say{text}};
    if (view.pieces().size() > 3)
        orders.append(order::Delete{ids});
    const QList<EditableField> fields = editableFields(view, piece);
    for (int i = 0; i < 3 && !fields.isEmpty(); ++i) {
        const EditableField field = anyOf(fields);
        orders.append(order::SetField{ids, field.trait, field.field,
                                      field.rule.choices.isEmpty() ? text : anyOf(field.rule.choices).value});
    }
    return anyOf(orders);
}

} // namespace hexlens::test
