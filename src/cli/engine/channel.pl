% The command's stand-in for the page's channel.pl: it talks over standard input and output.
:- module(channel, [exchange/2, end/1]).
:- set_prolog_flag(generate_debug_info, false).
:- set_prolog_flag(optimise, true).
:- set_module(base(system)).
:- use_module(library(prolog_stream)).

:- dynamic streams/4, has_read_input/0.

% The top level. SWI-Prolog starts it again after an abort.
serve :-
    ( streams(_, _, _, _) -> true ; open_streams, say([ready]) ),
    streams(_, _, Keyboard, Screen),
    repeat,
    set_prolog_IO(Keyboard, Screen, Screen),
    set_stream(Screen, buffer(full)),
    retractall(has_read_input),
    host:run_job,
    fail.

% Messages go by standard error, which is the same pipe, so that they move no column of the output.
open_streams :-
    stream_property(In, alias(user_input)),
    stream_property(Screen, alias(user_output)),
    stream_property(Out, alias(user_error)),
    forall(( Stream = In ; Stream = Out ), set_stream(Stream, record_position(false))),
    forall(( Stream = In ; Stream = Out ; Stream = Screen ), set_stream(Stream, encoding(utf8))),
    set_stream(Out, buffer(full)),
    prompt(_, ''),
    open_prolog_stream(channel, read, Keyboard, []),
    assertz(streams(In, Out, Keyboard, Screen)).

stream_read(_, _) :-
    assertz(has_read_input),
    throw(error(io_error(read, user_input), _)).

exchange([job], Job) :- !, hear(Job).
exchange([ending, Cause|Rest], _) :-
    !,
    ( has_read_input, Cause \== answered -> say([ending, input|Rest]) ; say([ending, Cause|Rest]) ).
exchange([Kind|Parts], Reply) :-
    say([Kind|Parts]),
    ( is_told(Kind) -> true ; hear(Reply) ).

is_told(answer).
is_told(display).

% Before version 9.3.8, an abort is all that catch/3 cannot swallow.
end(Cause) :-
    nb_setval('$ended', Cause),
    flush_output(user_output),
    abort.

hear(Term) :-
    streams(In, _, _, _),
    read_term(In, Heard, [module(channel)]),
    (   Heard == end_of_file
    ->  unwrap_predicate(system:halt/1, page), halt
    ;   Term = Heard
    ).

say(Message) :-
    streams(_, Out, _, Screen),
    flush_output(Screen),
    write(Out, '\n\x1e\'),
    json(Message, Out),
    nl(Out),
    flush_output(Out).

json([], Out) :- !, write(Out, []).
json([First|Rest], Out) :- !, put_char(Out, '['), json(First, Out), json_rest(Rest, Out).
json(Number, Out) :- integer(Number), !, write(Out, Number).
json(Text, Out) :-
    atom_codes(Text, Codes),
    put_char(Out, '"'),
    json_codes(Codes, Out),
    put_char(Out, '"').

json_rest([], Out) :- put_char(Out, ']').
json_rest([Next|Rest], Out) :- put_char(Out, ','), json(Next, Out), json_rest(Rest, Out).

json_codes([], _).
json_codes([Code|Codes], Out) :-
    (   Code >= 32, Code =\= 0'", Code =\= 0'\\
    ->  put_code(Out, Code)
    ;   High is Code // 16, Low is Code mod 16, format(Out, "\\u00~16r~16r", [High, Low])
    ),
    json_codes(Codes, Out).

% The hook's name before version 9.1.
:- if(( current_prolog_flag(version, Version), Version < 90100 )).
:- multifile user:prolog_exception_hook/4.
user:prolog_exception_hook(Error, New, Frame, Catcher) :-
    current_predicate(prolog:prolog_exception_hook/5),
    prolog:prolog_exception_hook(Error, New, Frame, Catcher, false).
:- endif.
