#pragma once

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>

class QAbstractScrollArea;
class QToolBar;

/// Small makers of widgets. Qt takes text that looks like HTML for HTML, and a module's or a
/// player's text must stay text.
namespace hexlens {

QLabel* plainLabel(const QString& text = {}, QWidget* parent = nullptr);
/// Holds a label whose text changes with every step. In a layout, each change would lay the whole window out
/// again.
QWidget* steadyHolder(QLabel* label);
QString plainToolTip(const QString& text);
/// For menus and tabs, where `&` marks a shortcut.
QString withoutMnemonics(QString text);
QMessageBox* plainMessageBox(QMessageBox::Icon icon, const QString& text, QWidget* parent);

QLineEdit* searchField(const QString& hint);
/// A column with no margins, as a dock's content wants.
QVBoxLayout* tightColumn(QWidget* owner, int margin = 0);

/// With its text beside its icon.
void addLabelledButton(QToolBar& toolBar, QAction* action);
/// From the paint event of a list that has no rows.
void paintPlaceholder(const QAbstractScrollArea& list, const QString& text);

} // namespace hexlens
