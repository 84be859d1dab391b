#pragma once

#include "core/design/orders/design_orders.h"
#include "core/game/game_view.h"
#include "tests/support/games.h"

namespace hexlens::test {

/// A module that a test edits by orders. In their text, `'` stands for `"`, and a backtick for a `"` inside a
/// formula.
class Drafting {
public:
    /// The blank module: the slot Counter (gpid 1) with the prototype Counter, and Main Map with its Board.
    explicit Drafting(const QByteArray& orders = {});
    explicit Drafting(const ModuleDraft& draft) : design(draft, {}) {}
    explicit Drafting(Design known) : design(std::move(known)) {}
    static Drafting ofTraits();

    /// Objects with commas between them.
    void run(const QByteArray& orders);
    /// Empty if it was carried out.
    QString refusalOf(const QByteArray& order) const;

    const Element& at(const char* address) const
    {
        return *must(design.tree().find(QString::fromUtf8(address)));
    }
    /// As a person would type it.
    QString traitField(const char* address, const char* trait, const char* field) const;
    QByteArray bytes() const { return must(design.draft().toBytes()); }
    QByteArray buildFile() const;
    Game start(const QString& setUp = {}) const;

    Design design;
    EditReport report;
};

QJsonArray ordersOf(QByteArray text);
QList<QString> corpusModules();

} // namespace hexlens::test
