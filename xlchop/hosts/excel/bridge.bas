#If Win64 Then
    Private Const XLPyDLLName As String = "$dll_64"
    Private Declare PtrSafe Function $activate_64
#Else
    Private Const XLPyDLLName As String = "$dll_32"
    Private Declare PtrSafe Function $activate_32
#End If
' VBA narrows a String that it passes to the system's code page, so each path goes by its address.
Private Declare PtrSafe Function LoadLibraryW Lib "kernel32" (ByVal path As LongPtr) As LongPtr
Private Declare PtrSafe Function SetCurrentDirectoryW Lib "kernel32" (ByVal path As LongPtr) As Long
Private Declare PtrSafe Function GetCurrentDirectoryW Lib "kernel32" (ByVal room As Long, ByVal path As LongPtr) As Long

Public Const XLWINGS_VERSION As String = "$xlwings_version"
Public Const XLCHOP_VERSION As String = "$xlchop_version"

Private Const REFUSAL As String = "$prefix"
Private Const LONGEST_PATH As Long = 32767

Private Function XLPyPython() As String
$interpreter
End Function

Private Function XLPyParent(ByVal path As String) As String
    XLPyParent = Left(path, InStrRev(path, "\") - 1)
End Function

' It leaves out Python's folder: the DLL takes only letters of the system's code page.
Private Function XLPyCommand() As String
    XLPyCommand = """." & Mid(XLPyPython, InStrRev(XLPyPython, "\")) & """ $flags -c ""import xlwings; $serve"""
End Function

Private Function XLPyIsLoadedFrom(ByVal folder As String) As Boolean
    Dim path As String
    path = folder & "\" & XLPyDLLName
    XLPyIsLoadedFrom = LoadLibraryW(StrPtr(path)) <> 0
End Function

' Python's server, which the DLL starts at the first call.
Public Function XLPy() As Variant
    Dim folder As String, excelsFolder As String, outcome As Long
    folder = XLPyParent(XLPyPython)
    ' The DLL lies beside python.exe, or one folder up in a virtual environment.
    If Not XLPyIsLoadedFrom(folder) Then
        If Not XLPyIsLoadedFrom(XLPyParent(folder)) Then Err.Raise 1000, Description:="could not load " & XLPyDLLName
    End If
    excelsFolder = String(LONGEST_PATH, vbNullChar)
    GetCurrentDirectoryW LONGEST_PATH, StrPtr(excelsFolder)
    folder = folder & "\"
    ' From any other folder, the command could start a python.exe that lies beside a workbook.
    If SetCurrentDirectoryW(StrPtr(folder)) = 0 Then Err.Raise 1000, Description:="could not open " & folder
    outcome = XLPyDLLActivateAuto(XLPy, XLPyCommand, 1)
    SetCurrentDirectoryW StrPtr(excelsFolder)
    If outcome <> 0 Then Err.Raise 1000, Description:=XLPy
End Function

' An answer as a cell shows it, with an error for each refusal. One row comes as a flat array.
Public Function XLChopShown(ByVal answer As Variant) As Variant
    Dim down As Long, across As Long
    If Not IsArray(answer) Then
        answer = XLChopOrError(answer)
    ElseIf XLChopIsFlat(answer) Then
        For across = LBound(answer) To UBound(answer)
            answer(across) = XLChopOrError(answer(across))
        Next across
    Else
        For down = LBound(answer, 1) To UBound(answer, 1)
            For across = LBound(answer, 2) To UBound(answer, 2)
                answer(down, across) = XLChopOrError(answer(down, across))
            Next across
        Next down
    End If
    XLChopShown = answer
End Function

Private Function XLChopIsFlat(ByRef answer As Variant) As Boolean
    On Error GoTo flat
    XLChopIsFlat = UBound(answer, 2) < LBound(answer, 2)
    Exit Function
flat:
    XLChopIsFlat = True
End Function

' An error that an argument holds is passed on, and the refusal quotes it.
Private Function XLChopOrError(ByVal shown As Variant) As Variant
    XLChopOrError = shown
    If VarType(shown) <> vbString Then Exit Function
    If Left(shown, Len(REFUSAL)) <> REFUSAL Then Exit Function
    Select Case True
$errors
        Case Else: XLChopOrError = CVErr(xlErrValue)
    End Select
End Function

Public Function XLChopNoAnswer(ByVal cause As String) As String
    cause = Replace(Replace(cause, vbCr, " "), vbLf, " ")
    XLChopNoAnswer = "$no_answer (" & Left(cause, 150) & ")"
End Function
