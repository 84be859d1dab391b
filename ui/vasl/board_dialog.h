#pragma once

#include "ui/document/editor.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QListWidget;

namespace hexlens {

class BoardPlan;

/// Adds, places, flips, crops, transforms and overlays VASL's boards, as one undo step.
class BoardDialog : public QDialog {
    Q_OBJECT

public:
    BoardDialog(Document& document, Editor& editor, QWidget* parent);

    void accept() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* makeBoardList();
    void addBoard();
    void showPlan();

    Document* m_document;
    Editor* m_editor;
    BoardPlan* m_plan;
    QListWidget* m_boards;
    QComboBox* m_name;
    QWidget* m_pages = nullptr;
    QCheckBox* m_piecesFollow;
    QLabel* m_problems;
};

} // namespace hexlens
