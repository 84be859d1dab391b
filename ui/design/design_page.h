#pragma once

#include "ui/design/design_document.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QStackedWidget;
class QToolBar;

namespace hexlens {

class BoardEditor;
class ComponentList;
class FieldForm;
class FigureView;
class PieceEditor;
class PieceTable;
struct FormField;

/// What the Design workspace shows: the components on the left, the selected one in the middle, and its
/// fields on the right.
class DesignPage : public QWidget {
    Q_OBJECT

public:
    explicit DesignPage(const Design& design);
    ~DesignPage() override;

    DesignDocument& document() const { return *m_document; }
    ComponentList& components() const { return *m_components; }
    QToolBar& toolBar() const { return *m_toolBar; }
    void focusSearch();
    /// Takes what is being typed as entered.
    void commit();

private:
    void showStage();
    void showForm();
    /// The trait whose fields the form has; none if it has the component's.
    std::optional<int> traitInForm() const;
    QJsonObject orderToSet(const QString& field, const QString& text) const;
    QStringList offersFor(const FormField& field) const;
    void takeImage(const QString& field);

    DesignDocument* m_document;
    QToolBar* m_toolBar;
    QLineEdit* m_search;
    ComponentList* m_components;
    PieceEditor* m_piece;
    BoardEditor* m_board;
    PieceTable* m_table;
    FigureView* m_image;
    QStackedWidget* m_stage;
    QLabel* m_hint;
    QLabel* m_title;
    FieldForm* m_form;
    QJsonObject m_formTarget; ///< the order that sets the form's fields, without them
};

} // namespace hexlens
