include 'checks.inc'

module recursion
contains
  recursive integer function fibonacci(n) result(f)
    integer :: n, a, b
    f = n
    if (n < 2) return
    !$omp task shared(a) firstprivate(n) final(n < 8) mergeable
    a = fibonacci(n - 1)
    !$omp end task
    !$omp task shared(b) firstprivate(n) untied priority(n)
    b = fibonacci(n - 2)
    !$omp end task
    !$omp taskyield
    !$omp taskwait
    f = a + b
  end function
  ! With each kind of task under the other.
  recursive integer function leaves(n) result(count)
    integer :: n, a, b
    count = 1
    if (n == 0) return
    !$omp task shared(a) firstprivate(n)
    a = leaves(n - 1)
    !$omp end task
    !$omp task shared(b) firstprivate(n) untied
    b = leaves(n - 1)
    !$omp end task
    !$omp taskyield
    !$omp taskwait
    count = a + b
  end function
end module

! Few rounds lead to the order in which every thread waits for a task that it may not run.
subroutine tied_and_untied(rounds)
  use checks
  use recursion
  integer :: rounds, round, wrong
  wrong = 0
  do round = 1, rounds
    !$omp parallel
    !$omp single
    if (fibonacci(15) /= 610 .or. leaves(6) /= 64) wrong = wrong + 1
    !$omp end single
    !$omp end parallel
  end do
  call check('tied and untied', wrong == 0)
end subroutine

! One thread queues the tasks and then runs them all, while the other waits outside the runtime.
subroutine priorities()
  use checks
  integer :: i, order(4), next, seen
  next = 0
  !$omp parallel num_threads(2) private(seen)
  if (omp_get_thread_num() == 0) then
    do i = 1, 2
      !$omp task priority(2 * i - 1) firstprivate(i) shared(order, next)
      order(next + 1) = 2 * i - 1
      !$omp atomic
      next = next + 1
      !$omp end task
      !$omp task priority(6 - 2 * i) untied firstprivate(i) shared(order, next)
      order(next + 1) = 6 - 2 * i
      !$omp atomic
      next = next + 1
      !$omp end task
    end do
    !$omp taskwait
  end if
  do
    !$omp atomic read
    seen = next
    if (seen == 4) exit
  end do
  !$omp end parallel
  call check('priority', all(order == [4, 3, 2, 1]))
end subroutine

subroutine clauses(yes)
  use checks
  use recursion
  logical :: yes, is_final(2)
  integer :: i, x, seen(2), copies(20), late
  integer(omp_event_handle_kind) :: event
  integer, allocatable :: heap(:)
  character(:), allocatable :: text
  !$omp parallel
  !$omp single
  call check('taskwait', fibonacci(15) == 610)
  heap = [0, 0]; text = 'abc'
  !$omp task shared(heap) untied priority(3)
  heap(1) = 5
  !$omp end task
  !$omp taskwait
  call check('untied', heap(1) == 5)
  !$omp taskgroup
  do i = 1, 20
    heap = i
    !$omp task firstprivate(i, heap, text) shared(copies)
    !$omp task shared(copies) firstprivate(i, heap, text)
    if (i == 1) call dawdle()
    copies(i) = sum(heap) + len(text)
    !$omp end task
    !$omp end task
  end do
  !$omp end taskgroup
  call check('taskgroup and firstprivate', all(copies == [(2 * i + 3, i = 1, 20)]))
  x = 0
  !$omp task depend(out: x) shared(x)
  call dawdle()
  x = 1
  !$omp end task
  !$omp task depend(in: x) shared(x, seen)
  call dawdle()
  seen(1) = x
  !$omp end task
  !$omp task depend(inout: x) shared(x)
  x = x * 10
  !$omp end task
  do i = 1, 3
    !$omp task depend(mutexinoutset: x) shared(x) private(late)
    late = x
    call dawdle()
    x = late + 1
    !$omp end task
  end do
  !$omp task depend(inoutset: x) shared(x)
  x = x * 2
  !$omp end task
  !$omp task depend(in: x) shared(x, seen) if(.not. yes)
  seen(2) = x
  !$omp end task
  call check('depend and if', all(seen == [1, 26]))
  !$omp task final(yes) shared(is_final)
  is_final(1) = omp_in_final()
  !$omp end task
  !$omp task final(.not. yes) shared(is_final)
  is_final(2) = omp_in_final()
  !$omp end task
  !$omp taskwait
  call check('final', is_final(1) .and. .not. is_final(2))
  !$omp end single
  !$omp end parallel
  !$omp parallel num_threads(2)
  !$omp single
  late = 0
  !$omp task detach(event) depend(out: late)
  !$omp end task
  !$omp task depend(in: late) shared(late, x)
  x = late
  !$omp end task
  call dawdle()
  late = 5
  call omp_fulfill_event(event)
  !$omp taskwait
  call check('detach', x == 5)
  !$omp end single
  !$omp end parallel
end subroutine

subroutine taskloops(n, yes)
  use checks
  integer :: n, i, hits(n), place(n), counter
  integer, allocatable :: heap(:)
  logical :: yes
  hits = 0; counter = 0; heap = [1, 2]
  !$omp parallel
  !$omp single
  !$omp taskloop grainsize(strict: 7) firstprivate(counter, heap) shared(hits, place)
  do i = 1, n
    counter = counter + 1; heap(2) = heap(2) + 1
    place(i) = counter + heap(2); hits(i) = hits(i) + heap(1)
  end do
  call check('grainsize', all(place == [(2 * mod(i - 1, 7) + 4, i = 1, n)]) .and. heap(2) == 2)
  !$omp taskloop num_tasks(4) firstprivate(counter) shared(hits, place) untied priority(1)
  do i = n, 1, -1
    counter = counter + 1; place(i) = counter; hits(i) = hits(i) + 2
  end do
  call check('num_tasks', count(place == 1) == 4)
  !$omp taskloop nogroup if(.not. yes) final(yes) mergeable shared(hits)
  do i = 1, n
    if (omp_in_final()) hits(i) = hits(i) + 4
  end do
  !$omp taskwait
  !$omp taskloop shared(hits)
  do i = n, 0
    hits = 0
  end do
  !$omp end single
  !$omp end parallel
  call check('taskloop', all(hits == 7))
end subroutine

! OMP_CANCELLATION is true for this program.
subroutine cancellations(yes)
  use checks
  logical :: yes
  integer :: i, round, reached, total
  reached = 0; total = 0
  !$omp parallel
  !$omp cancel parallel if(.not. yes)
  !$omp barrier
  !$omp atomic
  total = total + 1
  !$omp barrier
  if (omp_get_thread_num() == 0) then
    !$omp cancel parallel
  end if
  !$omp cancellation point parallel
  !$omp do reduction(+: reached)
  do i = 1, 10
  end do
  !$omp atomic
  reached = reached + 1
  !$omp end parallel
  call check('cancel parallel', reached == 0 .and. total == omp_get_max_threads())
  !$omp parallel
  if (omp_get_thread_num() == 0) then
    call dawdle()
    !$omp cancel parallel
  end if
  !$omp end parallel
  total = 0
  !$omp parallel private(round)
  !$omp cancel parallel if(.not. yes)
  do round = 1, 10
    !$omp do schedule(dynamic)
    do i = 1, 100
      !$omp cancel do if(i == 1)
      do
        !$omp cancellation point do
        if (.not. yes) exit
        call dawdle()
      end do
      reached = 1
    end do
  end do
  !$omp do reduction(+: total)
  do i = 1, 100
    !$omp cancellation point do
    total = total + 1
  end do
  !$omp end parallel
  call check('cancel do', reached == 0 .and. total == 100)
  total = 0
  !$omp parallel
  !$omp sections
  !$omp cancel sections
  reached = 1
  !$omp section
  !$omp cancellation point sections
  !$omp end sections
  !$omp atomic
  total = total + 1
  !$omp single
  !$omp taskgroup
  !$omp task shared(reached) depend(out: reached)
  !$omp cancel taskgroup
  reached = 2
  !$omp end task
  !$omp task shared(reached) depend(in: reached)
  !$omp cancellation point taskgroup
  reached = 3
  !$omp end task
  !$omp end taskgroup
  !$omp end single
  !$omp end parallel
  call check('cancel sections and taskgroup', reached == 0 .and. total == omp_get_max_threads())
end subroutine

program tasks
  use checks
  call clauses(.true.)
  call tied_and_untied(50)
  call priorities()
  call taskloops(40, .true.)
  call cancellations(.true.)
  call report()
end program
