#pragma once

#include "ui/pack/pack_store.h"

#include <QWidget>

class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace hexlens {

class RowView;

/// The pack's rulebooks: their contents or the matches of a search, and the chosen rule.
class RulesPanel : public QWidget {
    Q_OBJECT

public:
    explicit RulesPanel(PackStore& store);

    QSize sizeHint() const override { return {280, 400}; }
    void lookUp(const QString& words);

private:
    QPushButton* addButton(const char* name, const QString& text, bool isErrata);
    void search();
    void showMatches(const QList<pack::Ruling>& matches);
    void showRule(const QModelIndex& index);

    PackStore* m_store;
    QLineEdit* m_search;
    RowView* m_list;
    QPlainTextEdit* m_text;
    QList<pack::Ruling> m_matches;
    Job m_searching;
};

} // namespace hexlens
